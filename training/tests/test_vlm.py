import json
import shutil
from pathlib import Path

import pytest
import torch

from medjudge_training.recipe import InputError
from medjudge_training.vlm import export as exporting
from medjudge_training.vlm.__main__ import main
from medjudge_training.vlm.base import load, see_one_square
from medjudge_training.vlm.examples import read_examples
from tests.tiny_vlm import FIXTURE, pytorch_chances, tiny_vlm

PROMPTS = FIXTURE / "prompts"


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    folder = tmp_path_factory.mktemp("base")
    for part in tiny_vlm():
        part.save_pretrained(folder)
    return folder


def test_pytorch_gives_the_chances_that_serving_is_held_to():
    lines = (FIXTURE / "pytorch.jsonl").read_text().splitlines()
    expected = [pytest.approx(json.loads(line), abs=1e-5) for line in lines]
    assert pytorch_chances(*tiny_vlm()) == expected


def test_one_export_serves_every_image_size(base, tmp_path, capsys):
    main(["export", str(base), "--out", str(tmp_path), "--image-side", "32"])
    assert json.loads(capsys.readouterr().out)["gap_from_pytorch"] < 1e-4
    model, processor = load(str(base))
    for side in (16, 48, 64, 80):
        see_one_square(model, processor, side)
        assert exporting.gap_from_pytorch(model, processor, tmp_path / "onnx") < 1e-4


def test_an_export_that_differs_from_pytorch_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("medjudge_training.vlm.graphs._rotate", lambda heads, *_: heads)
    with pytest.raises(RuntimeError, match="differs from PyTorch"):
        exporting.export(*tiny_vlm(), tmp_path)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2}, "line 1: version"),
        ({"chosen": None}, "line 1: chosen"),
        ({"images": ["gone.png"]}, "gone.png is not a file"),
        ({"image_side": 64}, "differ in image_side"),
    ],
)
def test_a_bad_prompt_is_named(tmp_path, change, message):
    shutil.copytree(PROMPTS, tmp_path, dirs_exist_ok=True)
    first, *rest = (PROMPTS / "prompts.jsonl").read_text("utf-8").splitlines()
    lines = [json.dumps(json.loads(first) | change), *rest]
    (tmp_path / "prompts.jsonl").write_text("\n".join(lines), "utf-8")
    with pytest.raises(InputError, match=message):
        read_examples(tmp_path)


def test_the_trainers_see_the_tokens_that_serving_is_held_to():
    pytest.importorskip("trl")
    from PIL import Image
    from trl.trainer.dpo_trainer import DataCollatorForVisionPreference
    from trl.trainer.sft_trainer import DataCollatorForVisionLanguageModeling

    from medjudge_training.vlm.examples import said
    from medjudge_training.vlm.tune import dataset_of

    _, processor = tiny_vlm()
    examples = read_examples(PROMPTS)
    collators = {
        "sft": DataCollatorForVisionLanguageModeling(processor),
        "dpo": DataCollatorForVisionPreference(processor),
    }
    for stage, collate in collators.items():
        for example, row in zip(examples, dataset_of(examples, stage), strict=True):
            text = processor.apply_chat_template(example.asked() + said(example.chosen))
            images = [Image.open(path) for path in example.images] or None
            expected, batch = processor(text=text, images=images), collate([row])
            shown = batch["input_ids"][0][batch["attention_mask"][0] == 1]
            assert shown.tolist() == list(expected["input_ids"][0])


@pytest.mark.parametrize("dpo_share", ["0", "1"])
def test_each_stage_makes_the_right_verdict_likelier(base, tmp_path, dpo_share):
    pytest.importorskip("trl")
    prompts = tmp_path / "prompts"
    shutil.copytree(PROMPTS, prompts)
    first = (PROMPTS / "prompts.jsonl").read_text("utf-8").splitlines()[0]
    (prompts / "prompts.jsonl").write_text(f"{first}\n" * 4, "utf-8")
    rates = ["--sft-rate", "0.01", "--dpo-rate", "0.01", "--batch-size", "1"]
    out = tmp_path / "tuned"
    main(
        [
            "tune",
            str(prompts),
            "--base",
            str(base),
            "--out",
            str(out),
            "--dpo-share",
            dpo_share,
            *rates,
        ]
    )

    before, after = load(str(base)), load(str(out / "pytorch"))
    assert pytorch_chances(*after)[0][0] > pytorch_chances(*before)[0][0] + 0.05
    towers = (model.model.vision_model.parameters() for model, _ in (before, after))
    assert all(torch.equal(*weights) for weights in zip(*towers, strict=True))
    assert (out / "onnx/decoder_model_merged.onnx").is_file()


def test_qwen2_vl_is_tuned_for_an_upstream_judge(tmp_path, capsys):
    pytest.importorskip("trl")
    base, prompts, out = (tmp_path / name for name in ("base", "prompts", "tuned"))
    _save_tiny_qwen(base)
    with pytest.raises(SystemExit, match="Serve it with vLLM"):
        main(["tune", str(PROMPTS), "--base", str(base), "--out", str(out)])

    shutil.copytree(PROMPTS, prompts)
    text = (PROMPTS / "prompts.jsonl").read_text("utf-8")
    (prompts / "prompts.jsonl").write_text(text.replace('"image_side":32,', ""), "utf-8")
    main(["tune", str(prompts), "--base", str(base), "--out", str(out), "--batch-size", "1"])
    report = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert [report[stage]["examples"] for stage in ("sft", "dpo")] == [3, 3]
    before, after = (load(str(folder))[0].state_dict() for folder in (base, out))
    changed = {name for name in before if not torch.equal(before[name], after[name])}
    assert len(changed) == 7
    assert all("language_model" in name for name in changed)


def _save_tiny_qwen(folder: Path) -> None:
    import transformers

    from tests.tiny_vlm import TEMPLATE, tiny_tokenizer

    tokenizer = tiny_tokenizer()
    names = ["vision_start", "image_pad", "vision_end", "video_pad"]
    marks = [f"<|{name}|>" for name in names]
    tokenizer.add_tokens(marks, special_tokens=True)
    start, image, end, video = tokenizer.convert_tokens_to_ids(marks)
    transformers.Qwen2VLProcessor(
        transformers.Qwen2VLImageProcessor(),
        tokenizer,
        transformers.Qwen2VLVideoProcessor(),
        chat_template=TEMPLATE.replace("<image>", "".join(marks[:3])),
    ).save_pretrained(folder)
    config = transformers.Qwen2VLConfig(
        vision_config={"depth": 1, "embed_dim": 16, "hidden_size": 32, "num_heads": 2},
        text_config={
            "hidden_size": 32,
            "intermediate_size": 32,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "num_key_value_heads": 1,
            "vocab_size": len(tokenizer),
            "rope_parameters": {"rope_type": "default", "mrope_section": [2, 3, 3]},
        },
        image_token_id=image,
        video_token_id=video,
        vision_start_token_id=start,
        vision_end_token_id=end,
    )
    transformers.Qwen2VLForConditionalGeneration(config).save_pretrained(folder)
