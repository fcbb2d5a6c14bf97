"""TorchLite, a fantasy game on the Cortex Lite rules."""
