"""TorchLite's options, one module each. No base rule knows of them."""
