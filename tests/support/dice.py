class LoadedDice:
    """The table's own dice, showing the faces that a test has queued."""

    name = "seeded"

    def __init__(self):
        self.faces = []

    def load(self, *faces):
        self.faces += faces

    def draw(self, size):
        assert self.faces, f"The table rolled a d{size} that the test did not expect."
        assert self.faces[0] <= size, f"The test queued {self.faces[0]} for a d{size}."
        return self.faces.pop(0)
