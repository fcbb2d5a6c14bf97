import pytest

from tests.support.torchbearer import Party


@pytest.fixture
def p():
    return Party()
