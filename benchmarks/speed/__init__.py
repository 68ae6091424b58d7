"""The benchmarks of the engine and its log. Each module is one part, with a `measure`."""
