"""Finding every kind of event or piece that has been imported."""


def descendants(kind):
    return {each for child in kind.__subclasses__() for each in (child, *descendants(child))}
