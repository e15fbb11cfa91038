"""The `///` blocks of an article's Markdown."""

from typing import Any
from xml.etree import ElementTree

import msgspec
from markdown import Markdown
from pymdownx.blocks import BlocksExtension, BlocksProcessor
from pymdownx.blocks.block import Block

from explainers.articles.options import Figure
from explainers.articles.pairing_options import PairingFigure

FIGURES = ("figure", "pairing")
MADE = ("source", "vectors", "catalogue")  # blocks whose content the site makes


class FigureBlock(Block):
    NAME = "figure"
    ARGUMENT = True
    OPTIONS = {
        field.encode_name: (None, lambda value: value) for field in msgspec.structs.fields(Figure)
    }

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        options = {name: value for name, value in self.options.items() if value not in (None, {})}
        self.config["figures"].append({**options, "id": self.argument, "block": self.NAME})
        return ElementTree.SubElement(parent, "figure", {"data-figure": self.argument})


class PairingBlock(FigureBlock):
    NAME = "pairing"
    OPTIONS = {
        field.encode_name: (None, lambda value: value)
        for field in msgspec.structs.fields(PairingFigure)
    }


class MarginBlock(Block):
    NAME = "margin"
    ARGUMENT = None

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        note = ElementTree.SubElement(parent, "div", {"class": "margin", "role": "note"})
        if self.argument:
            ElementTree.SubElement(note, "p", {"class": "margin-title"}).text = self.argument
        return note


class AnswerBlock(Block):
    NAME = "answer"
    ARGUMENT = True

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        folded = ElementTree.SubElement(parent, "details", {"class": "folded-answer"})
        ElementTree.SubElement(folded, "summary").text = self.argument
        return folded


class MadeBlock(Block):
    ARGUMENT = True

    def on_create(self, parent: ElementTree.Element) -> ElementTree.Element:
        self.config["made"].append((self.NAME, self.argument.split()))
        return ElementTree.SubElement(parent, "section", {"data-made": ""})


class Blocks(BlocksExtension):
    def __init__(self) -> None:
        super().__init__()
        self.figures: list[dict[str, Any]] = []
        self.made: list[tuple[str, list[str]]] = []

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: BlocksProcessor) -> None:
        block_mgr.register(FigureBlock, {"figures": self.figures})
        block_mgr.register(PairingBlock, {"figures": self.figures})
        block_mgr.register(MarginBlock, {})
        block_mgr.register(AnswerBlock, {})
        for name in MADE:
            block_mgr.register(type(name, (MadeBlock,), {"NAME": name}), {"made": self.made})
