"""Train a small policy with TRL's GRPO against a running medjudge server. See docs/grpo.md."""

import argparse
import json
import time
from pathlib import Path

import torch
from datasets import Dataset
from medjudge import Client
from medjudge.trl import reward_function
from transformers import AutoModelForCausalLM, AutoTokenizer
from trl import GRPOConfig, GRPOTrainer

parser = argparse.ArgumentParser(
    description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
)
flag = parser.add_argument
flag("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name or a folder")
flag("--data", type=Path, default=Path(__file__).with_name("medical-qa.jsonl"), help="JSONL cases")
flag("--held-out", type=int, default=16, help="the last rows, which are not trained on")
flag("--system", default="Answer briefly.", help="the system prompt")
flag("--url", help="the server; else MEDJUDGE_URL, then http://127.0.0.1:8080")
flag("--judge", help="else each case selects its own")
flag("--steps", type=int, default=40, help="optimizer steps")
flag("--prompts", type=int, default=4, help="prompts a step")
flag("--generations", type=int, default=4, help="responses a prompt")
flag("--max-tokens", type=int, default=12, help="the longest response")
flag("--layers", type=int, default=6, help="how many of the top layers to train; 0 trains all")
flag("--learning-rate", type=float, default=2e-4, help="at the first step; it falls to 0")
flag("--seed", type=int, default=0, help="for data order and sampling")
flag("--output", type=Path, default=Path("runs/grpo"), help="where run.json goes")
args = parser.parse_args()


def read_rows():
    """Each line is a case, or `prompt` and `ground_truth` as `medjudge cases` writes them."""
    lines = args.data.read_text(encoding="utf-8-sig").split("\n")
    for row in (json.loads(line) for line in lines if line.strip()):
        chat = row.get("prompt") or [{"role": "user", "content": row.pop("question")}]
        prompt = [{"role": "system", "content": args.system}, *chat]
        # As JSON, because a column cannot hold numbers in some rows and dates in others.
        yield {"prompt": prompt, "ground_truth": row.get("ground_truth") or json.dumps(row)}


def greedy_answers(rows):
    chats = [row["prompt"] for row in rows]
    inputs = tokenizer.apply_chat_template(
        chats, add_generation_prompt=True, padding=True, return_dict=True, return_tensors="pt"
    ).to(model.device)
    tokens = model.eval().generate(**inputs, do_sample=False, max_new_tokens=args.max_tokens)
    texts = tokenizer.batch_decode(tokens[:, inputs.input_ids.shape[1] :], skip_special_tokens=True)
    rewards = reward(chats, texts, ground_truth=[row["ground_truth"] for row in rows])
    return [{"text": text, "reward": value} for text, value in zip(texts, rewards, strict=True)]


rows = list(read_rows())
if not 0 < args.held_out <= len(rows) - args.prompts:
    parser.error(f"--held-out must be at least 1, and leave --prompts of the {len(rows)} rows")
split = len(rows) - args.held_out
shown = rows[: min(split, args.held_out)] + rows[split:]

started = time.monotonic()
judges = {judge.name: judge.version for judge in Client(args.url).judges()}
reward = reward_function(args.url, judge=args.judge, version=list(judges.values()))
tokenizer = AutoTokenizer.from_pretrained(args.model, padding_side="left")
model = AutoModelForCausalLM.from_pretrained(args.model, dtype=torch.float32)
if args.layers:
    model.requires_grad_(False)
    model.get_decoder().layers[-args.layers :].requires_grad_(True)

trainer = GRPOTrainer(
    model=model,
    processing_class=tokenizer,
    reward_funcs=reward,
    train_dataset=Dataset.from_list(rows[:split]),
    args=GRPOConfig(
        output_dir=str(args.output),
        max_steps=args.steps,
        per_device_train_batch_size=args.prompts * args.generations,
        num_generations=args.generations,
        max_completion_length=args.max_tokens,
        learning_rate=args.learning_rate,
        seed=args.seed,
        use_cpu=not torch.cuda.is_available(),
        bf16=False,
        gradient_checkpointing=False,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    ),
)
before = greedy_answers(shown)
trainer.train()
after = greedy_answers(shown)

run = {
    "version": 1,
    "settings": {name: value for name, value in vars(args).items() if name != "url"},
    "judges": judges,
    "minutes": (time.monotonic() - started) / 60,
    "steps": [entry for entry in trainer.state.log_history if "reward" in entry],
    "answers": [
        {**row, "held_out": row in rows[split:], "before": b, "after": a}
        for row, b, a in zip(shown, before, after, strict=True)
    ],
}
(args.output / "run.json").write_text(json.dumps(run, indent=1, default=str), encoding="utf-8")
print(f"Wrote {args.output / 'run.json'}")
