import pytest
import torch
from torch import nn

from quoth.neural.dropout import Dropout, quicken_dropout


def test_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    ones = torch.ones(333, 301)
    dropped = Dropout(0.25)(ones)
    assert (dropped == 0).float().mean().item() == pytest.approx(0.25, abs=0.01)
    assert dropped.mean().item() == pytest.approx(1, abs=0.01)
    assert torch.equal(Dropout(0.25).eval()(ones), ones)


def test_every_dropout_of_a_network_is_replaced_at_its_own_rate():
    network = nn.Sequential(nn.Dropout(0.1), nn.Sequential(nn.Linear(2, 2), nn.Dropout(0.5)))
    quicken_dropout(network)
    assert [one.p for one in network.modules() if isinstance(one, Dropout)] == [0.1, 0.5]
