"""Measuring and training. Each module runs as `python -m benchmarks.NAME`, on a compiled build."""
