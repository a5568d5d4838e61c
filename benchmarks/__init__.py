"""Measures the product as whole processes, side by side in one run."""
