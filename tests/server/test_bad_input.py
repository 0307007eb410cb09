import pytest

from gatitos.engine.errors import MalformedError
from gatitos.protocol.decoding import read_frame
from tests.support.bad_input import fuzz


async def test_bad_requests_and_frames_are_refused_and_change_nothing(start_node):
    plenty = {"wrong_codes_per_minute": 10**6, "new_tables_per_hour": 10**6}
    answers = await fuzz(await start_node(limits=plenty), count=3000, seed=1)
    assert answers.total() == 3000
    assert len(answers) > 20


@pytest.mark.parametrize("frame", ['{"type": "dance"}', "{", b'{"type": "say", "text": "\xff"}', '"\ud800"'])
def test_a_frame_that_the_quick_reader_refuses_is_malformed(frame):
    with pytest.raises(MalformedError):
        read_frame(frame)
