"""The whole recipe, on encoders of the real architectures that are small enough to be quick."""

import json
import string

import numpy as np
import onnxruntime
import pytest
import torch
import transformers
from PIL import Image
from tokenizers import Tokenizer, models, pre_tokenizers

from medjudge_training import fit
from medjudge_training.__main__ import main
from medjudge_training.recipe import InputError, read_recipe
from medjudge_training.text_encoder import TextEncoder
from medjudge_training.tokens import CONTROL_TOKENS
from medjudge_training.train import prepare, train

PIECES = [(token, 0.0) for token in CONTROL_TOKENS]
PIECES += [(piece, -5.0) for piece in "\u2581" + string.ascii_lowercase + string.digits]
PIECES += [(f"\u2581{a}{b}", -4.0) for a in string.ascii_lowercase for b in "aeiouhnrst"]


def small_nli():
    torch.manual_seed(0)
    config = transformers.DebertaV2Config(
        vocab_size=len(PIECES),
        hidden_size=64,
        pooler_hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=1024,
        relative_attention=True,
        position_buckets=256,
        norm_rel_ebd="layer_norm",
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
        position_biased_input=False,
        initializer_range=0.1,
        id2label={0: "contradiction", 1: "entailment", 2: "neutral"},
        label2id={"contradiction": 0, "entailment": 1, "neutral": 2},
    )
    return transformers.DebertaV2ForSequenceClassification(config).eval()


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    small_nli().save_pretrained(folder / "text")
    pieces = Tokenizer(models.Unigram(PIECES, unk_id=3))
    pieces.pre_tokenizer = pre_tokenizers.Metaspace()
    transformers.PreTrainedTokenizerFast(tokenizer_object=pieces).save_pretrained(folder / "text")
    dino = transformers.Dinov2Config(
        hidden_size=32, num_hidden_layers=2, num_attention_heads=2, patch_size=14
    )
    transformers.Dinov2Model(dino).save_pretrained(folder / "image")

    rows = {"qa": [], "rated": [], "pair": []}
    for n in range(12):
        Image.new("L", (40, 30), 20 * n).save(folder / f"{n}.png")
        asked = {"question": "Which side?", "image": f"{n}.png"}
        rows["qa"].append(asked | {"answer": ["left", "right"][n % 2]})
        rows["rated"].append(asked | {"response": "left", "ratings": {"overall": n % 3}})
        responses = {"response_a": "left", "response_b": "up"}
        rows["pair"].append(asked | responses | {"preference": {"accuracy": "A"}})
    recipe = f"""version = 1
        text_encoder = '{folder / "text"}'
        image_encoder = '{folder / "image"}'
        validation_share = 0.3
        safety_pairs = 4
        dose_pairs = 1
        knowledge_pairs = 4
        cheats = 8
        frozen_layers = 1
        prior_epochs = 1
        """
    for shape, lines in rows.items():
        (folder / f"{shape}.jsonl").write_text("\n".join(map(json.dumps, lines)))
        recipe += f"[[sources]]\nshape = '{shape}'\npath = '{shape}.jsonl'\n"
    (folder / "recipe.toml").write_text(recipe)
    return folder


@torch.no_grad()
def test_the_encoder_computes_what_deberta_does():
    deberta = small_nli().deberta
    tokens = torch.randint(5, len(PIECES), (2, 300))
    ours = TextEncoder(deberta)(deberta.embeddings(tokens), None, torch.zeros(1), 0)[0]
    torch.testing.assert_close(ours, deberta(tokens).last_hidden_state[:, 0], atol=1e-4, rtol=0)


def test_a_killed_run_resumes_to_the_same_weights(data, tmp_path, monkeypatch):
    recipe = read_recipe(data / "recipe.toml")
    whole = train(recipe, data, data / "run").model.state_dict()
    save = fit.save_whole

    def save_and_die(state, path):
        save(state, path)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(fit, "CHECKPOINT_STEPS", 2)
        patch.setattr(fit, "save_whole", save_and_die)
        train(recipe, data, tmp_path / "killed")
    resumed = train(recipe, data, tmp_path / "killed").model.state_dict()
    torch.testing.assert_close(resumed, whole)


@pytest.fixture(scope="module")
def bundle(data):
    out = data / "bundle"
    main([str(data / "recipe.toml"), f"--data={data}", f"--run={data / 'run'}", f"--out={out}"])
    return out


def heads_of(session, probes):
    width = max(len(probe["tokens"]) for probe in probes)
    inputs = {
        name: np.array([probe[name] + [0] * (width - len(probe[name])) for probe in probes])
        for name in ("tokens", "segments")
    }
    inputs["padding"] = np.array([np.arange(width) >= len(probe["tokens"]) for probe in probes])
    inputs["image"] = np.zeros((len(probes), 256), np.float32)
    inputs["has_image"] = np.zeros((len(probes), 1), np.float32)
    return session.run(["heads"], {one.name: inputs[one.name] for one in session.get_inputs()})[0]


def test_the_exported_graphs_score_as_pytorch_does(bundle):
    probes = json.loads((bundle / "probes.json").read_text())["cases"]
    for graphs in json.loads((bundle / "manifest.json").read_text())["graphs"].values():
        session = onnxruntime.InferenceSession(bundle / graphs["score"])
        for probe in probes:
            (heads,) = heads_of(session, [probe])
            assert heads == pytest.approx(list(probe["heads"].values()), abs=0.03)


def test_the_cuda_graph_scores_a_padded_batch_as_it_scores_each_input(bundle):
    probes = json.loads((bundle / "probes.json").read_text())["cases"]
    session = onnxruntime.InferenceSession(bundle / "score.cuda.onnx")
    alone = np.concatenate([heads_of(session, [probe]) for probe in probes])
    np.testing.assert_allclose(heads_of(session, probes), alone, atol=1e-5)


def test_training_can_start_from_a_bundle(data, bundle):
    recipe = read_recipe(data / "recipe.toml")
    trained = train(recipe, data, data / "run").model
    again = recipe.model_copy(update={"start_from": bundle})
    started = prepare(again, data, data / "run", torch.device("cpu")).model
    for (name, ours), theirs in zip(started.named_parameters(), trained.parameters(), strict=True):
        assert (ours - theirs).abs().mean() <= theirs.abs().max() / 50, name
    torch.testing.assert_close(started.heads.weight, trained.heads.weight)


def test_a_missing_bundle_is_refused_by_its_key(data, bundle):
    recipe = read_recipe(data / "recipe.toml").model_copy(update={"start_from": data / "text"})
    with pytest.raises(InputError, match=r"start_from: .* is not a bundle"):
        prepare(recipe, data, data / "run", torch.device("cpu"))
