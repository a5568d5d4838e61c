from generator.actions.request import Request
from generator.bundled import PACKAGE
from generator.studio.opening import open_on


def test_the_drawings_that_ship_beside_the_code_may_be_read(tmp_path):
    fence, drawings = open_on(tmp_path, Request(), True).fence, list(PACKAGE.rglob("*.svg"))
    assert drawings and all(map(fence.may_read, drawings))
    assert not any(map(fence.may_write, drawings))
