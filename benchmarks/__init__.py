"""Ratios measured side by side. Run `python -m benchmarks [NAME…]`."""
