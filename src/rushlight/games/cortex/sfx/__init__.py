"""SFX as data: one vocabulary of conditions, costs and effects."""
