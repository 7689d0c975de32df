"""What CSS says about properties and custom properties."""
