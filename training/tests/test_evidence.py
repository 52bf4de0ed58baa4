import torch
from tokenizers import Tokenizer, models

from medjudge_training.evidence import KnownAnswers
from medjudge_training.tokens import CONTROL_TOKENS, encode

ANSWERS = ["yes", "no", "basal cell carcinoma", "squamous cell carcinoma", "mri", "t2 mri"]
WORDS = [*CONTROL_TOKENS, "a", "bcc", *sorted(set(" ".join(ANSWERS).split()))]
TOKENIZER = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
KNOWN = KnownAnswers(ANSWERS, TOKENIZER, torch.nn.Embedding(len(WORDS), 4).requires_grad_(False))


def log_odds(response, belief):
    tokens = torch.tensor([encode(TOKENIZER, response)])
    return KNOWN.log_odds(tokens, torch.ones(tokens.shape), torch.tensor([belief]))[0].tolist()


def test_an_answer_counts_by_any_of_its_names_and_not_by_shared_words():
    belief = [0, 0, 0.9, 0.1, 0, 0]
    named = log_odds("a basal cell carcinoma", belief)[1]
    assert named == log_odds("BCC", belief)[1] > 0
    assert 0 > log_odds("squamous cell carcinoma", belief)[1] > log_odds("a cell", belief)[1]


def test_a_vaguer_answer_earns_part():
    belief = [0, 0, 0, 0, 0, 1.0]
    assert log_odds("t2 mri", belief)[1] > log_odds("mri", belief)[1] > 0


def test_without_an_image_there_is_no_evidence():
    assert log_odds("yes mri", [0.0] * 6) == [0, 0]
