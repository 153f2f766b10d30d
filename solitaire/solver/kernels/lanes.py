"""A row of floats as one value that stays in vector registers. Numba's own loops would keep each sum in memory.

Every operation works lane by lane in a fixed order, so all processors give the same result to the last bit.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias

import numba
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core.typing import templates

from solitaire.solver.kernels.layout import LANES

Lanes: TypeAlias = Any

_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_ZEROS = ir.Constant(_VECTOR, None)
_LANE = ir.IntType(32)
_types: Any = numba.types
_extending: Any = extending


class _LanesType(_types.Type):  # type: ignore[misc]
    pass


@_extending.register_model(_LanesType)
class _LanesModel(_extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_LANES = _LanesType("Lanes")


def _intrinsic(typer: Callable[..., Any]) -> Callable[..., Any]:
    compiled: Callable[..., Any] = _extending.intrinsic(typer)
    return compiled


def _row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [arguments[1]])


def _is_table(table: Any) -> bool:
    return bool(table.dtype == _types.float32 and table.ndim == 2 and table.layout == "C")


@_intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """A row of a table that is `LANES` wide."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_row(context, builder, signature, arguments), align=4)

    return (_LANES(table, _types.int64), emit) if _is_table(table) else None


@_intrinsic
def store(_: Any, table: Any, row: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        builder.store(arguments[2], _row(context, builder, signature, arguments), align=4)

    return (_types.void(table, _types.int64, _LANES), emit) if _is_table(table) else None


@_intrinsic
def spread(_: Any, number: Any) -> Any:
    """The same number in every lane."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        first = builder.insert_element(_ZEROS, arguments[0], _LANE(0))
        return builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_LANE, LANES), None))

    return _LANES(_types.float32), emit


@_intrinsic
def where_positive(_: Any, test: Any, lanes: Any) -> Any:
    """`lanes` where `test` is above 0, and 0 elsewhere."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", arguments[0], _ZEROS), arguments[1], _ZEROS)

    return _LANES(_LANES, _LANES), emit


@_intrinsic
def total(_: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        sums, half = arguments[0], LANES // 2
        while half:
            partners = ir.Constant(ir.VectorType(_LANE, LANES), [lane ^ half for lane in range(LANES)])
            sums, half = builder.fadd(sums, builder.shuffle_vector(sums, sums, partners)), half // 2
        return builder.extract_element(sums, _LANE(0))

    return _types.float32(_LANES), emit


def _define(instruction: str, *operations: Any) -> None:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return getattr(builder, instruction)(*arguments)

    for operation in operations:
        cases = [_LANES(_LANES, _LANES)]
        typing: Any = templates
        typing.infer_global(operation)(typing.make_concrete_template(instruction, operation, cases))
        _extending.lower_builtin(operation, _LANES, _LANES)(emit)


_define("fadd", operator.add, operator.iadd)
_define("fsub", operator.sub)
_define("fmul", operator.mul)
