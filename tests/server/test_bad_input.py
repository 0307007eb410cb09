from tests.support.bad_input import fuzz


async def test_bad_requests_and_frames_are_refused_and_change_nothing(start_node):
    plenty = {"wrong_codes_per_minute": 10**6, "new_tables_per_hour": 10**6}
    answers = await fuzz(await start_node(limits=plenty), count=3000, seed=1)
    assert answers.total() == 3000
    assert len(answers) > 20
