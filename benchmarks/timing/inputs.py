"""Writes the inputs of a simulated study. Only the texts and the media are real, and neither belongs to the ratings.

ratings/, clips.csv   DARMA files and clips, from the simulator
late/                 the first rater's files under another name, for a pack
workbooks/            the first rater's ratings as a workbook for each video
predictions/          a table for each model
features/             a table for each video
muse/                 a MuSe package with the same features
transcripts/          subtitles for each video, with a joke wherever the raters had something to react to
texts.csv             every fourth of those sentences, as a table
corpus.csv            a link to 4,000 real texts
media/                a video as long as the first rated one, under its name
unrated/              a short video for each rated one, under other names
"""

import csv
import os
import random
import shutil
import subprocess
import zipfile
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from timing.places import SHARED, tool

FRAME = 0.5
SENTENCE = 5.0
FEATURE_COLUMNS = ",".join(f"f{column}" for column in range(8))
CLIP = SHARED / "data/media/single_face.mp4"
SPEECH = SHARED / "data/media/acoustic_corpus.wav"


@dataclass(frozen=True)
class Size:
    name: str
    simulation: str
    models: int = 2


@dataclass(frozen=True)
class Video:
    name: str
    clips: list[tuple[float, float]]
    humor: set[int]  # The frames of the planted moments.

    @property
    def subject(self) -> str:
        return self.name.split("_")[0]

    @property
    def seconds(self) -> int:
        """As the simulator has it."""
        return int(self.clips[-1][1]) + 5

    def is_funny(self, start: float, end: float) -> int:
        return int(not self.humor.isdisjoint(frames_of(start, end)))


def frames_of(start: float, end: float) -> range:
    return range(int(start / FRAME), int(end / FRAME))


def read_spans(table: Path) -> dict[str, list[tuple[float, float]]]:
    spans = defaultdict(list)
    for row in csv.DictReader(table.read_text().splitlines()):
        spans[row["video"]].append((float(row["start"]), float(row["end"])))
    return spans


def read_videos(folder: Path) -> list[Video]:
    moments = read_spans(folder / "truth.csv")
    return [
        Video(name, clips, {frame for span in moments[name] for frame in frames_of(*span)})
        for name, clips in sorted(read_spans(folder / "clips.csv").items())
    ]


def write_lines(path: Path, *parts: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        for part in parts:
            file.writelines(line + "\n" for line in part)


def write_workbook(darma: Path, target: Path) -> None:
    schemas = "http://schemas.openxmlformats.org"
    kinds = f"{schemas}/officeDocument/2006/relationships"

    def relationship(kind: str, part: str) -> str:
        entry = f'<Relationship Id="rId1" Type="{kinds}/{kind}" Target="{part}"/>'
        return f'<Relationships xmlns="{schemas}/package/2006/relationships">{entry}</Relationships>'

    names = ("time", "direction", "sentiment")
    rows = ["".join(f'<c t="inlineStr"><is><t>{name}</t></is></c>' for name in names)]
    for line in darma.read_text().splitlines()[5:]:
        cells = zip("ABC", line.split(","), strict=False)
        rows.append("".join(f'<c r="{at}{len(rows) + 1}"><v>{cell}</v></c>' for at, cell in cells if cell != "NaN"))
    data = "".join(f'<row r="{number}">{row}</row>' for number, row in enumerate(rows, 1))
    main = f'xmlns="{schemas}/spreadsheetml/2006/main"'
    sheets = '<sheets><sheet name="ratings" sheetId="1" r:id="rId1"/></sheets>'
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("[Content_Types].xml", f'<Types xmlns="{schemas}/package/2006/content-types"/>')
        book.writestr("_rels/.rels", relationship("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook {main} xmlns:r="{kinds}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", relationship("worksheet", "worksheets/sheet1.xml"))
        book.writestr("xl/worksheets/sheet1.xml", f"<worksheet {main}><sheetData>{data}</sheetData></worksheet>")


def write_predictions(path: Path, videos: list[Video], dice: random.Random) -> None:
    rows = (
        f"{video.name},{at},{at + 2},{dice.gauss(2 * video.is_funny(at, at + 2), 1):.6f}"
        for video in videos
        for at in range(video.seconds - 1)
    )
    write_lines(path, ["video,start,end,prediction"], rows)


def write_features(folder: Path, video: Video, dice: random.Random) -> None:
    """Its table, and its part of the package."""
    noise = [",".join(f"{dice.gauss(0, 1):.4f}" for _ in range(FEATURE_COLUMNS.count(","))) for _ in range(200)]
    values = [f"{dice.gauss(f in video.humor, 1):.4f},{dice.choice(noise)}" for f in frames_of(0, video.seconds)]
    rows = (f"{frame * FRAME},{(frame + 1) * FRAME},{row}" for frame, row in enumerate(values))
    write_lines(folder / f"features/{video.name}.csv", [f"start,end,{FEATURE_COLUMNS}"], rows)
    for start, end in video.clips:
        clip = f"{video.name}_{start * 1000:.0f}_{end * 1000:.0f}"
        write_lines(
            folder / f"muse/feature_segments/planted/{video.subject}/{clip}.csv",
            [f"timestamp,segment_id,{FEATURE_COLUMNS}"],
            (f"{500 * step},{clip},{values[frame]}" for step, frame in enumerate(frames_of(start, end))),
        )
        seconds = range(int(end - start) - 1)
        write_lines(
            folder / f"muse/label_segments/{video.subject}/{clip}.csv",
            ["timestamp_start,timestamp_end,segment_id,humor"],
            (f"{1000 * at},{1000 * at + 2000},{clip},{video.is_funny(start + at, start + at + 2)}" for at in seconds),
        )


def write_partition(path: Path, videos: list[Video]) -> None:
    parts = ("train", "devel", "train", "test", "train")
    subjects = sorted({video.subject for video in videos})
    write_lines(path, ["Id,Partition"], (f"{subject},{parts[at % 5]}" for at, subject in enumerate(subjects)))


def cue_time(seconds: float) -> str:
    return f"{seconds // 3600:02.0f}:{seconds // 60 % 60:02.0f}:{seconds % 60:06.3f}".replace(".", ",")


def write_speech(folder: Path, videos: list[Video], dice: random.Random) -> None:
    with (SHARED / "data/text/colbert_train.csv").open() as file:
        corpus = list(csv.DictReader(file))
    texts = [[row["text"].split() for row in corpus if row["humor"] == label] for label in ("False", "True")]
    with (folder / "texts.csv").open("w") as file:
        table = csv.writer(file)
        table.writerow(["text", "humor"])
        for video in videos:
            cues: list[str] = []
            for start, end in video.clips:
                for at in (start + SENTENCE * step for step in range(int((end - start) / SENTENCE))):
                    funny = video.is_funny(at, at + SENTENCE)
                    # Halves of two texts, since the corpus has too few for each to be said only once.
                    first, second = dice.choices(texts[funny], k=2)
                    text = " ".join(first[: len(first) // 2] + second[len(second) // 2 :]).rstrip(".") + "."
                    if len(cues) % 4 == 0:
                        table.writerow([text, funny])
                    cues.append(f"{len(cues) + 1}\n{cue_time(at)} --> {cue_time(at + SENTENCE - 0.2)}\n{text}\n")
            write_lines(folder / f"transcripts/{video.name}.srt", cues)


def write_media(folder: Path, videos: list[Video]) -> None:
    """The rated video is the short one in a loop."""
    short, rated = folder / "short.mp4", folder / f"media/{videos[0].name}.mp4"
    rated.parent.mkdir()
    (folder / "unrated").mkdir()
    loop: list[str | Path] = ["ffmpeg", "-v", "error", "-stream_loop", "-1", "-i"]
    encoding = "-map 0:v -map 1:a -vf scale=640:360 -r 25 -g 50 -preset veryfast -crf 30 -b:a 32k -t 10".split()
    subprocess.run([*loop, CLIP, "-i", SPEECH, *encoding, short], check=True)
    subprocess.run([*loop, short, "-c", "copy", "-t", str(videos[0].seconds), rated], check=True)
    for video in videos:
        os.link(short, folder / f"unrated/{video.name}_b.mp4")


def write_inputs(folder: Path, size: Size, seed: int) -> None:
    """The folder appears only once it is complete."""
    draft = folder.with_name(folder.name + ".draft")
    shutil.rmtree(draft, ignore_errors=True)
    subprocess.run(tool("simulate_study.py", draft, "--seed", str(seed), *size.simulation.split()), check=True)
    videos, dice = read_videos(draft), random.Random(seed)
    shutil.copytree(draft / "ratings/rater01", draft / "late/rater99", copy_function=os.link)
    for darma in (draft / "ratings/rater01").iterdir():
        write_workbook(darma, draft / f"workbooks/rater01/{darma.stem}.xlsx")
    for model in range(size.models):
        write_predictions(draft / f"predictions/random{model + 1}.csv", videos, dice)
    for video in videos:
        write_features(draft, video, dice)
    write_partition(draft / "muse/metadata/partition.csv", videos)
    write_speech(draft, videos, dice)
    (draft / "corpus.csv").symlink_to(SHARED / "data/text/colbert_dev.csv")
    write_media(draft, videos)
    draft.rename(folder)
