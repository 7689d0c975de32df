"""Inspecting, interacting and pointing, on the stories of evals/inspected."""
