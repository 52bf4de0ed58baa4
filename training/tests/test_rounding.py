import numpy as np
import torch

from medjudge_training.quantise import INTEGER_RANGE, Matrix
from medjudge_training.rounding import rounded


def plainly_rounded(weights):
    matrix = Matrix.of(weights.numpy().T, INTEGER_RANGE)
    return torch.from_numpy(matrix.values * matrix.scales).T


def test_a_change_smaller_than_a_step_survives_rounding_and_export():
    torch.manual_seed(0)
    inputs = torch.randn(600, 8) @ torch.randn(8, 200) + 0.05 * torch.randn(600, 200)
    start = plainly_rounded(torch.randn(16, 200))
    tuned = start + 0.004 * torch.randn(16, 200)
    ours = rounded(tuned, inputs.T @ inputs)
    np.testing.assert_allclose(plainly_rounded(ours), ours, atol=1e-5)
    lost, kept = ((inputs @ (one - tuned).T).norm() for one in (plainly_rounded(tuned), ours))
    assert kept < 0.8 * lost
