"""Offers the tools on `document.modelContext` and runs their calls."""
