"""Animal companions."""
