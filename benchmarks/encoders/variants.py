"""Tiny models with random weights, saved by transformers, timm and PyTorch themselves, in all the forms they use."""

import json
import unicodedata
from pathlib import Path

import timm
import torch
import transformers as hf
from safetensors.torch import save_file

SIZES = {"hidden_size": 64, "num_hidden_layers": 5, "num_attention_heads": 4, "intermediate_size": 72}


def shaken(model: torch.nn.Module) -> torch.nn.Module:
    """Fresh models have biases of 0 and gains of 1, which would hide their being left out."""
    with torch.no_grad():
        for name, value in model.state_dict().items():
            if value.is_floating_point() and value.dim() > 1:
                value.normal_(0, value[0].numel() ** -0.5)
            elif value.is_floating_point():
                value.uniform_(-0.3, 0.3).add_(1 if name.endswith(("weight", "running_var")) else 0)
    return model.eval()


def save_checkpoint(model: torch.nn.Module, folder: Path, *, zipped: bool) -> None:
    model.config.save_pretrained(folder)
    torch.save(model.state_dict(), folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)


def write_text_model(folder: Path, texts: list[str]) -> None:
    letters = sorted({letter for letter in unicodedata.normalize("NFD", "".join(texts)) + "äöü" if letter.isalpha()})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n")
    if folder.name == "electra":
        config = hf.ElectraConfig(vocab_size=len(pieces) + 1, embedding_size=20, **SIZES)
        model = shaken(hf.ElectraForPreTraining(config))
        model.save_pretrained(folder)
        tokenizer = hf.AutoTokenizer.from_pretrained(folder, strip_accents=False)
        tokenizer.add_tokens(["Trainer"])
        tokenizer.save_pretrained(folder)
        # PyTorch no longer reads this format safely, so only Droll is given it.
        save_checkpoint(model, folder / "older", zipped=False)
        tokenizer.save_pretrained(folder / "older")
    else:
        model = shaken(hf.BertForSequenceClassification(hf.BertConfig(vocab_size=len(pieces), **SIZES)))
        model.to(torch.bfloat16).save_pretrained(folder, max_shard_size="100KB")


def write_xlm_roberta(folder: Path) -> None:
    """With the published tokenizer."""
    tokenizer = hf.AutoTokenizer.from_pretrained("FacebookAI/xlm-roberta-base")
    tokenizer.save_pretrained(folder)
    config = hf.XLMRobertaConfig(vocab_size=len(tokenizer), type_vocab_size=1, **SIZES | {"hidden_size": 16})
    shaken(hf.XLMRobertaModel(config)).save_pretrained(folder)


def write_audio_model(folder: Path) -> None:
    config = hf.Wav2Vec2Config(
        conv_dim=[20] * 7, conv_bias=True, feat_extract_norm="layer", do_stable_layer_norm=True, **SIZES
    )
    save_checkpoint(shaken(hf.Wav2Vec2ForCTC(config)), folder, zipped=True)
    (folder / "vocab.json").write_text(json.dumps({"<pad>": 0, "<unk>": 1, "|": 2, "ä": 3}))
    tokenizer = hf.Wav2Vec2CTCTokenizer(str(folder / "vocab.json"))
    hf.Wav2Vec2Processor(hf.Wav2Vec2FeatureExtractor(), tokenizer).save_pretrained(folder)


def write_clip(folder: Path) -> None:
    """Also as farl.pth, with OpenAI's names."""
    vision = SIZES | {"num_attention_heads": 1, "patch_size": 32, "projection_dim": 20}
    model = shaken(hf.CLIPModel(hf.CLIPConfig(text_config=SIZES, vision_config=vision, projection_dim=20))).half()
    model.save_pretrained(folder)
    hf.CLIPImageProcessor().save_pretrained(folder)
    names = {
        "vision_model.": "visual.",
        "embeddings.class_embedding": "class_embedding",
        "embeddings.patch_embedding": "conv1",
        "embeddings.position_embedding.weight": "positional_embedding",
        "pre_layrnorm": "ln_pre",
        "post_layernorm": "ln_post",
        "encoder.layers": "transformer.resblocks",
        "self_attn": "attn",
        "layer_norm": "ln_",
        "fc1": "c_fc",
        "fc2": "c_proj",
    }
    state = {"visual.proj": model.visual_projection.weight.t()}
    for name, value in model.state_dict().items():
        for theirs, ours in names.items():
            name = name.replace(theirs, ours)
        state[name] = value
    for name in [name for name in state if "q_proj" in name]:
        parts = [state.pop(name.replace("q_proj", f"{part}_proj")) for part in "qkv"]
        state[name.replace("q_proj.", "in_proj_")] = torch.cat(parts)
    torch.save({"epoch": 64, "rate": 0.1, "state_dict": state}, folder / "farl.pth")


def write_timm_model(folder: Path) -> None:
    arguments = {"layers": [1, 2, 1, 1]}
    model = shaken(timm.create_model(folder.name, **arguments))
    save_file(model.state_dict(), folder / "model.safetensors")
    preparation = model.pretrained_cfg | {"input_size": [3, 75, 75]}
    config = {"architecture": folder.name, "num_features": model.num_features, "pretrained_cfg": preparation}
    (folder / "config.json").write_text(json.dumps(config | {"model_args": arguments}))


def write_variant(folder: Path, inputs: list[str]) -> None:
    """The folder's name says which."""
    torch.manual_seed(1)
    folder.mkdir()
    if folder.name in ("electra", "bert_sharded"):
        write_text_model(folder, inputs)
    elif folder.name == "xlm_roberta":
        write_xlm_roberta(folder)
    elif folder.name == "wav2vec2_stable":
        write_audio_model(folder)
    elif folder.name == "clip":
        write_clip(folder)
    elif folder.name == "vit_unbiased":
        shaken(hf.ViTForImageClassification(hf.ViTConfig(image_size=48, qkv_bias=False, **SIZES))).save_pretrained(
            folder
        )
        hf.ViTImageProcessor(size={"height": 48, "width": 48}).save_pretrained(folder)
    elif folder.name in ("resnet_basic", "resnet_bottleneck"):
        config = hf.ResNetConfig(
            embedding_size=16,
            hidden_sizes=[16, 40],
            depths=[2, 2],
            layer_type=folder.name.removeprefix("resnet_"),
            downsample_in_first_stage=folder.name == "resnet_bottleneck",
            downsample_in_bottleneck=folder.name == "resnet_bottleneck",
        )
        shaken(hf.ResNetForImageClassification(config)).save_pretrained(folder)
        hf.ConvNextImageProcessor(size={"shortest_edge": 70}).save_pretrained(folder)
    else:
        write_timm_model(folder)
