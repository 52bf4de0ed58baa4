"""Turns one float graph into a CPU graph and a CUDA graph that share a file of int8 weights.

On CPU, the chosen layers multiply in integers. Everything else, and all of the CUDA graph,
turns its weights back into floats once, at load.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, numpy_helper
from onnx.helper import make_node

SMALLEST_MATRIX = 50_000
FULL_RANGE = 127
# AVX2 adds pairs of byte products in 16 bits, which full-range weights would overflow.
INTEGER_RANGE = 63
ALIGNMENT = 64


@dataclass(frozen=True)
class Matrix:
    """Stored as [inputs, outputs], with a scale for each output."""

    values: NDArray[np.int8]
    scales: NDArray[np.float32]

    @classmethod
    def of(cls, weights: NDArray[np.float32], limit: int) -> "Matrix":
        scales = np.maximum(np.abs(weights).max(0), 1e-12) / limit
        return cls(np.rint(weights / scales).astype(np.int8), scales.astype(np.float32))


def write_graphs(
    model: onnx.ModelProto, stem: Path, in_integers: tuple[str, ...]
) -> dict[str, str]:
    """Each provider's file name. Weights whose names end as in `in_integers` multiply as bytes."""
    graph = model.graph
    tables = {node.input[0] for node in graph.node if node.op_type == "Gather"}
    stored: list[TensorProto] = []
    lookups: set[str] = set()
    matrices: set[str] = set()
    integer: set[str] = set()
    for tensor in graph.initializer:
        name, weights = tensor.name, numpy_helper.to_array(tensor)
        if not name.endswith(".weight") or weights.ndim != 2 or weights.size < SMALLEST_MATRIX:
            stored.append(tensor)
            continue
        if name.endswith(in_integers):
            integer.add(name)
        matrix = Matrix.of(weights.T, INTEGER_RANGE if name in integer else FULL_RANGE)
        is_table = name in tables
        (lookups if is_table else matrices).add(name)
        values, scales = matrix.values, matrix.scales
        stored.append(numpy_helper.from_array(values.T if is_table else values, f"{name}.int8"))
        stored.append(
            numpy_helper.from_array(scales[:, None] if is_table else scales, f"{name}.scale")
        )
    _move_out(stored, stem.with_suffix(".weights"))

    files = {}
    for provider, as_bytes in (("cpu", integer), ("cuda", set())):
        constants = {tensor.name for tensor in graph.initializer}
        nodes = [node for name in sorted(matrices) for node in _as_floats(name)]
        nodes += _rewrite(list(graph.node), lookups, as_bytes, constants)
        if provider == "cpu":
            nodes = _without_mask(nodes)
        wanted = {output.name for output in graph.output}
        kept = _needed(nodes, wanted)
        inputs = [one for one in graph.input if one.name in wanted]
        rewritten = onnx.helper.make_graph(kept, stem.name, inputs, graph.output, stored)
        files[provider] = f"{stem.name}.{provider}.onnx"
        built = onnx.helper.make_model(
            rewritten, opset_imports=model.opset_import, ir_version=model.ir_version
        )
        stem.with_name(files[provider]).write_bytes(built.SerializeToString())
    return files


def _rewrite(
    nodes: list[NodeProto], lookups: set[str], as_bytes: set[str], constants: set[str]
) -> list[NodeProto]:
    transposed = {node.output[0]: node.input[0] for node in nodes if node.op_type == "Transpose"}
    rewritten = []
    for node in nodes:
        is_constant = node.op_type != "MatMul" and constants.issuperset(node.input)
        if is_constant:
            constants.update(node.output)
        weight = transposed.get(node.input[1]) if node.op_type == "MatMul" else None
        if node.op_type == "Gather" and node.input[0] in lookups:
            rewritten += _look_up(node)
        elif weight and weight in as_bytes and node.input[0] not in constants:
            rewritten += _multiply_bytes(node, weight)
        else:
            rewritten.append(node)
    return rewritten


def _without_mask(nodes: list[NodeProto]) -> list[NodeProto]:
    """A CPU takes one input a run, so nothing is padding."""
    masks = {"padding"}
    unmasked = []
    for node in nodes:
        if node.op_type == "Where" and node.input[0] in masks:
            node = make_node("Identity", [node.input[2]], list(node.output))
        elif masks.intersection(node.input):
            masks.update(node.output)
        unmasked.append(node)
    return unmasked


def _as_floats(name: str) -> list[NodeProto]:
    return [
        make_node("Cast", [f"{name}.int8"], [f"{name}.float"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{name}.float", f"{name}.scale"], [f"{name}.scaled"]),
        make_node("Transpose", [f"{name}.scaled"], [name], perm=[1, 0]),
    ]


def _look_up(node: NodeProto) -> list[NodeProto]:
    (table, ids), out = node.input, node.output[0]
    return [
        make_node("Gather", [f"{table}.int8", ids], [f"{out}.int8"]),
        make_node("Gather", [f"{table}.scale", ids], [f"{out}.scale"]),
        make_node("Cast", [f"{out}.int8"], [f"{out}.float"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{out}.float", f"{out}.scale"], [out]),
    ]


def _multiply_bytes(node: NodeProto, weight: str) -> list[NodeProto]:
    out = node.output[0]
    values, step, zero = (f"{out}.{part}" for part in ("bytes", "step", "zero"))
    return [
        make_node("DynamicQuantizeLinear", [node.input[0]], [values, step, zero]),
        make_node("Mul", [step, f"{weight}.scale"], [f"{out}.scale"]),
        make_node("MatMulInteger", [values, f"{weight}.int8", zero], [f"{out}.sums"]),
        make_node("Cast", [f"{out}.sums"], [f"{out}.float"], to=TensorProto.FLOAT),
        make_node("Mul", [f"{out}.float", f"{out}.scale"], [out]),
    ]


def _needed(nodes: list[NodeProto], wanted: set[str]) -> list[NodeProto]:
    """Adds the kept nodes' inputs to `wanted`."""
    kept = []
    for node in reversed(nodes):
        if wanted.intersection(node.output):
            wanted.update(node.input)
            node.doc_string = ""  # the exporter writes the paths of source files here
            kept.append(node)
    return kept[::-1]


def _move_out(tensors: list[TensorProto], path: Path) -> None:
    with path.open("wb") as file:
        for tensor in tensors:
            if len(tensor.raw_data) >= 1024:
                file.write(bytes(-file.tell() % ALIGNMENT))
                onnx.external_data_helper.set_external_data(
                    tensor, path.name, file.tell(), len(tensor.raw_data)
                )
                file.write(tensor.raw_data)
                tensor.ClearField("raw_data")
