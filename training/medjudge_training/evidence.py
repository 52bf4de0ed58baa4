"""What the answer prior says for or against a response: arithmetic, with nothing to learn."""

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from .lessons.wording import wordings_of
from .tokens import PAD, UNKNOWN, encode

# "MRI" is a vaguer form of "T2 MRI", and earns this share of it.
VAGUER = 0.7


class KnownAnswers(nn.Module):
    """The prior's answers, yes and no first, and the tokens by which a response names each."""

    slots: Tensor
    spellings: Tensor
    credits: Tensor
    holders: Tensor
    vectors: Tensor

    def __init__(self, answers: list[str], tokenizer: Tokenizer, words: nn.Embedding) -> None:
        super().__init__()
        spelt = [_spellings(answer, tokenizer) for answer in answers]
        spellings = sorted({one for each in spelt[2:] for one in each if one}, key=sorted)
        # Slot 0 is for every token that is in no answer.
        used = [PAD, *sorted({token for each in spelt for one in each for token in one})]
        slots = torch.zeros(words.num_embeddings, dtype=torch.long)
        slots[used] = torch.arange(len(used))

        def marks(sets: list[frozenset[int]]) -> Tensor:
            rows = [[float(token in one) for token in used] for one in sets]
            return torch.tensor(rows).reshape(len(sets), len(used))

        def credit(spelling: frozenset[int], each: list[frozenset[int]]) -> float:
            return 1 if spelling in each else VAGUER * (spelling < each[0])

        credits = [[credit(one, each) for each in spelt] for one in spellings]
        own = marks([each[0] for each in spelt])
        self.register_buffer("slots", slots)
        self.register_buffer("spellings", marks(spellings).T.to(torch.int8).contiguous())
        self.register_buffer("credits", torch.tensor(credits).reshape(-1, len(answers)).half())
        self.register_buffer("holders", own.to(torch.int8))
        self.register_buffer("vectors", own @ words.weight[used] / own.sum(1, True).clamp(min=1))

    def expected(self, tokens: Tensor, belief: Tensor) -> Tensor:
        """For each token, the chance that the true answer holds it."""
        return (belief @ self.holders.float()).gather(1, self.slots[tokens])

    def log_odds(self, tokens: Tensor, in_response: Tensor, belief: Tensor) -> Tensor:
        """[batch, 2]: that the answer is yes, and that it is one that the response names."""
        present = torch.zeros_like(belief @ self.holders.float())
        present = present.scatter(1, self.slots[tokens] * in_response.long(), in_response)
        spellings = self.spellings.float()
        is_spelt = (present @ spellings >= spellings.sum(0)).float()
        named = ((is_spelt @ self.credits.float()).clamp(max=1) * belief).sum(1).clamp(max=1)
        yes = torch.log((belief[:, 0] + 0.03) / (belief[:, 1] + 0.03))
        is_open = belief[:, 2:].sum(1)
        return torch.stack([yes, is_open * torch.log((named + 0.01) / (1.05 - named))], 1)


def _spellings(answer: str, tokenizer: Tokenizer) -> list[frozenset[int]]:
    """The canonical one first. One with an unknown token is empty, and so never matches."""
    spelt = (frozenset(encode(tokenizer, text)) for text in wordings_of(answer))
    return [frozenset() if UNKNOWN in tokens else tokens for tokens in spelt]
