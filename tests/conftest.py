"""No test learns a policy unless it asks to, or meets one that was learned outside the tests."""

import gc

import pytest

from forehand.bots.policies import cache
from forehand.bots.training.on_demand import SWITCH

# As in the command. At the usual threshold, a fifth of the time goes on sweeping cached rulesets.
gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="session")
def no_learning(tmp_path_factory):
    folder = tmp_path_factory.mktemp("policies")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(SWITCH, "off")
        patch.setattr(cache, "folder", lambda: folder)
        yield
