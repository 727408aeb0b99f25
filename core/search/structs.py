"""Structs: named fields that Python and the kernels both read and write.

A kernel is handed a struct as one pointer. A tuple of arrays would be seven arguments for each array, in every call,
and is slow to compile.

Inside a kernel an array field is only its address. It has no length, its index is not checked and may not be negative,
and each element is read as an int64 or a float64. A slice `array[start:]` is a view, as in NumPy.
"""

import ctypes
import operator
from typing import Annotated, Any, ClassVar, get_args, get_type_hints

import numpy as np
from llvmlite import ir
from numba import extending, from_dtype, types
from numba.core.typing import templates
from numpy.typing import NDArray

Int8s = Annotated[NDArray[Any], np.int8]
Int16s = Annotated[NDArray[Any], np.int16]
Int32s = Annotated[NDArray[Any], np.int32]
Int64s = Annotated[NDArray[Any], np.int64]
Floats = Annotated[NDArray[Any], np.float64]

_FIELD_BYTES, _CACHE_LINE_BYTES = 8, 64
_NUMBERS = {int: types.int64, bool: types.int64, float: types.float64}


class Struct:
    """Annotate each field as an int, a bool, a float, one of the arrays above, or another struct."""

    _numba_type_: ClassVar["_StructType"]
    _memory_class: ClassVar[type[ctypes.Structure]]

    def __init_subclass__(cls) -> None:
        hints = get_type_hints(cls, include_extras=True)
        hints = {name: hint for name, hint in hints.items() if not name.startswith("_")}
        c_fields: list[Any] = [
            (name, ctypes.c_double if hint is float else ctypes.c_int64) for name, hint in hints.items()
        ]
        c_fields.append(("_padding", ctypes.c_byte * _CACHE_LINE_BYTES))  # so that two cores can each have a struct
        cls._memory_class = type("Memory", (ctypes.Structure,), {"_fields_": c_fields})
        cls._numba_type_ = _StructType(cls, {name: _numba_type_of(hint) for name, hint in hints.items()})
        for name, hint in hints.items():
            setattr(cls, name, _number_field(name) if hint in _NUMBERS else _AddressField(name, hint))

    def __init__(self, **fields: Any) -> None:
        """A number that is left out is 0."""
        self._memory = self._memory_class()
        self._address = ctypes.addressof(self._memory)
        for name, value in fields.items():
            assert name in self._numba_type_.fields, name
            setattr(self, name, value)


def _number_field(name: str) -> property:
    def write(struct: Struct, value: float) -> None:
        setattr(struct._memory, name, value)

    return property(operator.attrgetter(f"_memory.{name}"), write)


class _AddressField:
    """Python sees the array or struct itself, which keeps it alive. Kernels see its address."""

    def __init__(self, name: str, hint: Any) -> None:
        self._name = name
        self._dtype = get_args(hint)[1] if get_args(hint) else None

    def __set__(self, struct: Struct, value: Any) -> None:
        if self._dtype is None:
            address = value._address
        else:
            assert value.dtype == self._dtype and value.flags.c_contiguous, self._name
            address = value.ctypes.data
        setattr(struct._memory, self._name, address)
        vars(struct)[self._name] = value


# The rest teaches Numba the two types.


class _StructType(types.Type):  # type: ignore[misc]
    def __init__(self, struct: type, fields: dict[str, Any]) -> None:
        self.fields = fields
        super().__init__(f"{struct.__module__}.{struct.__name__}")


class _ArrayType(types.Type):  # type: ignore[misc]
    def __init__(self, stored_as: Any) -> None:
        self.stored_as = stored_as
        self.read_as = types.float64 if stored_as == types.float64 else types.int64
        super().__init__(f"{stored_as}s")


def _numba_type_of(hint: Any) -> Any:
    if get_args(hint):
        return _ArrayType(from_dtype(get_args(hint)[1]))
    return hint._numba_type_ if issubclass(hint, Struct) else _NUMBERS[hint]


extending.register_model(_StructType)(extending.models.OpaqueModel)
extending.register_model(_ArrayType)(extending.models.OpaqueModel)


def _unbox(struct_type: Any, struct: Any, boxing: Any) -> Any:
    address = boxing.pyapi.object_getattr_string(struct, "_address")
    pointer = boxing.pyapi.long_as_voidptr(address)
    boxing.pyapi.decref(address)
    return extending.NativeValue(pointer)


class _FieldTypes(templates.AttributeTemplate):  # type: ignore[misc]
    key = _StructType

    def generic_resolve(self, struct_type: Any, name: str) -> Any:
        return struct_type.fields.get(name)


class _ReadTypes(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        array, index = arguments
        if not isinstance(array, _ArrayType):
            return None
        if isinstance(index, types.SliceType):
            return array(array, index)
        return array.read_as(array, types.int64)


class _WriteTypes(templates.AbstractTemplate):  # type: ignore[misc]
    def generic(self, arguments: Any, keywords: Any) -> Any:
        array = arguments[0]
        return types.none(array, types.int64, array.read_as) if isinstance(array, _ArrayType) else None


def _apart(access: Any, kind: str) -> Any:
    """Tell LLVM that memory of one kind is never that of another, so that a write need not make it read all again."""
    module = access.parent.module
    root = module.add_metadata([ir.MetaDataString(module, "structs")])
    node = module.add_metadata([ir.MetaDataString(module, kind), root])
    access.set_metadata("tbaa", module.add_metadata([node, node, ir.IntType(64)(0)]))
    return access


def _field_address(context: Any, builder: Any, struct_type: Any, struct: Any, name: str) -> Any:
    offset = _FIELD_BYTES * list(struct_type.fields).index(name)
    field_type = context.get_value_type(struct_type.fields[name])
    return builder.bitcast(builder.gep(struct, [ir.IntType(64)(offset)]), field_type.as_pointer())


def _read_field(context: Any, builder: Any, struct_type: Any, struct: Any, name: str) -> Any:
    return _apart(builder.load(_field_address(context, builder, struct_type, struct, name)), f"field {name}")


def _write_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    (struct_type, value_type), (struct, value) = signature.args, arguments
    value = context.cast(builder, value, value_type, struct_type.fields[name])
    _apart(builder.store(value, _field_address(context, builder, struct_type, struct, name)), f"field {name}")


def _element_address(context: Any, builder: Any, array_type: Any, array: Any, index: Any) -> Any:
    elements = builder.bitcast(array, context.get_value_type(array_type.stored_as).as_pointer())
    return builder.gep(elements, [index], inbounds=True)


def _read_element(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array_type = signature.args[0]
    value = _apart(builder.load(_element_address(context, builder, array_type, *arguments)), array_type.name)
    return context.cast(builder, value, array_type.stored_as, array_type.read_as)


def _write_element(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    array_type, (array, index, value) = signature.args[0], arguments
    value = context.cast(builder, value, array_type.read_as, array_type.stored_as)
    _apart(builder.store(value, _element_address(context, builder, array_type, array, index)), array_type.name)


def _slice(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (array_type, slice_type), (array, bounds) = signature.args, arguments
    start = context.make_helper(builder, slice_type, bounds).start
    return builder.bitcast(_element_address(context, builder, array_type, array, start), array.type)


def _prefetch(typing_context: Any, array_type: Any, index_type: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        byte_pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(_element_address(context, builder, array_type, *arguments), byte_pointer)
        shape = ir.FunctionType(ir.VoidType(), [byte_pointer, number, number, number])
        function = builder.module.declare_intrinsic("llvm.prefetch", [byte_pointer], shape)
        builder.call(function, [address, number(0), number(3), number(1)])  # to read, and keep in every cache

    return types.none(array_type, types.int64), emit


extending.unbox(_StructType)(_unbox)
templates.infer_getattr(_FieldTypes)
templates.infer_global(operator.getitem)(_ReadTypes)
templates.infer_global(operator.setitem)(_WriteTypes)
extending.lower_getattr_generic(_StructType)(_read_field)
extending.lower_setattr_generic(_StructType)(_write_field)
extending.lower_builtin(operator.getitem, _ArrayType, types.Integer)(_read_element)
extending.lower_builtin(operator.getitem, _ArrayType, types.SliceType)(_slice)
extending.lower_builtin(operator.setitem, _ArrayType, types.Integer, types.Number)(_write_element)

prefetch = extending.intrinsic(_prefetch)
"""`prefetch(array, index)` asks the processor to fetch an element that will soon be read."""
