"""Runs cases with transformers or timm, as the yardstick for Droll's encoders: peer.py FOLDER.

FOLDER/cases.json lists them, and case N's result goes to FOLDER/N.f32. A case has a "model", a "task" and "inputs":

  tokens                  texts; gives their ids, one after the other
  first, last_four, mean  texts; gives a vector for each
  audio, ctc              one file of float32 samples at 16 kHz, with "windows" as [first, count]
  image                   picture files

A model whose folder does not exist yet is made by variants.py. "peer_model" names another one for this side.
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
import transformers
from PIL import Image
from variants import write_variant

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()

Case = dict[str, Any]
Encode = Callable[[list[Any]], list[torch.Tensor]]


def text_encoder(name: str, task: str) -> Encode:
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    if task == "tokens":
        return lambda texts: [torch.tensor(ids) for ids in tokenizer(texts)["input_ids"]]
    model = transformers.AutoModel.from_pretrained(name).float()

    def encode(texts: list[str]) -> list[torch.Tensor]:
        limit = model.config.max_position_embeddings
        batch = tokenizer(texts, padding=True, truncation=True, max_length=limit, return_tensors="pt")
        output = model(**batch, output_hidden_states=task == "last_four")
        if task == "last_four":
            return list(torch.stack(output.hidden_states[-4:]).mean(0)[:, 0])
        if task == "first":
            return list(output.last_hidden_state[:, 0])
        mask = batch["attention_mask"].unsqueeze(2)
        return list((output.last_hidden_state * mask).sum(1) / mask.sum(1))

    return encode


def audio_encoder(name: str, task: str) -> Encode:
    extractor = transformers.Wav2Vec2FeatureExtractor.from_pretrained(name)
    model = (transformers.Wav2Vec2ForCTC if task == "ctc" else transformers.Wav2Vec2Model).from_pretrained(name).float()

    def encode(windows: list[Any]) -> list[torch.Tensor]:
        output = model(extractor(windows, sampling_rate=16000, return_tensors="pt").input_values)
        return list(output.logits.log_softmax(2) if task == "ctc" else output.last_hidden_state.mean(1))

    return encode


def image_encoder(name: str) -> Encode:
    config = json.loads(Path(transformers.utils.cached_file(name, "config.json")).read_text())
    if "architecture" in config:
        weights = transformers.utils.cached_file(name, "model.safetensors")
        network = timm.create_model(config["architecture"], num_classes=0, **config.get("model_args", {})).eval()
        stored = timm.models.load_state_dict(weights)
        assert not network.load_state_dict(stored, strict=False).missing_keys
        prepare = timm.data.create_transform(**timm.data.resolve_data_config(config["pretrained_cfg"]))
        return lambda images: list(network(torch.stack([prepare(image) for image in images])))
    kinds: dict[str, tuple[str, str, Callable[[Any], Any]]] = {
        "vit": ("ViTModel", "ViT", lambda output: output.last_hidden_state[:, 0]),
        "resnet": ("ResNetModel", "ConvNext", lambda output: output.pooler_output.flatten(1)),
        "clip": ("CLIPVisionModelWithProjection", "CLIP", lambda output: output.image_embeds),
    }
    kind, processor_kind, pool = kinds[config["model_type"].removesuffix("_vision_model")]
    processor = getattr(transformers, processor_kind + "ImageProcessor").from_pretrained(name)
    model = getattr(transformers, kind).from_pretrained(name).float()
    return lambda images: list(pool(model(**processor(images, return_tensors="pt"))))


def load(case: Case) -> Callable[[int], Any]:
    """Loads the model and the inputs. The function encodes them, in batches of at most so many."""
    name, task, inputs = case.get("peer_model") or case["model"], case["task"], case["inputs"]
    if task == "image":
        encode, inputs = image_encoder(name), [Image.open(path).convert("RGB") for path in inputs]
    elif task in ("audio", "ctc"):
        samples = np.fromfile(inputs[0], np.float32)
        encode, inputs = audio_encoder(name, task), [samples[first : first + count] for first, count in case["windows"]]
    else:
        encode = text_encoder(name, task)

    def run(batch_size: int) -> Any:  # noqa: ANN401
        # Inputs of like length go together, which keeps the padding small.
        order = sorted(range(len(inputs)), key=lambda index: 0 if task == "image" else len(inputs[index]))
        results: dict[int, torch.Tensor] = {}
        with torch.inference_mode():
            for start in range(0, len(order), batch_size):
                batch = order[start : start + batch_size]
                results.update(zip(batch, encode([inputs[index] for index in batch]), strict=True))
        return torch.cat([results[index].flatten() for index in range(len(inputs))]).float().numpy()

    return run


def main() -> None:
    folder = Path(sys.argv[1])
    for number, case in enumerate(json.loads((folder / "cases.json").read_text())):
        model = Path(case["model"])
        if model.is_absolute() and not model.exists():
            write_variant(model, case["inputs"])
        # Windows of different lengths would be padded, which changes Wav2Vec2's result.
        load(case)(1 if "windows" in case else 1000).tofile(folder / f"{number}.f32")


if __name__ == "__main__":
    main()
