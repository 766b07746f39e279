// An ONNX graph under construction. It knows the file format and nothing of TensorFlow.js.
import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Attribute,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
} from 'onnx-buf';

const OPSET = 18;
const IR_VERSION = 8;
/** ONNX Runtime's own operators are named with this prefix. */
const CONTRIBUTED = 'com.microsoft';
const DATA_TYPES = {
  float32: DataType.FLOAT,
  int32: DataType.INT32,
  int64: DataType.INT64,
  int8: DataType.INT8,
  uint8: DataType.UINT8,
};
/** A constant of up to this many elements is stored once, however often it is made. */
const SMALL = 16;

export type ElementType = keyof typeof DATA_TYPES;
export type Attributes = Record<string, number | number[] | string | { float: number }>;
/** Of the products with matrices that never change. */
export type Precision = 'int8' | 'float32';
type Data = Float32Array | Int32Array | BigInt64Array | Int8Array | Uint8Array;

export interface Value {
  name: string;
  shape: number[];
  type: ElementType;
  /** A constant's elements. */
  data?: Data;
  /** The smaller value that this one repeats. Element-wise operators read that, so the copy is seldom made. */
  repeats?: Value;
}

/** Stands for an optional input that an operator is not given. */
export const ABSENT: Value = { name: '', shape: [], type: 'float32' };

interface Node {
  operator: string;
  inputs: Value[];
  outputs: Value[];
  attributes: Attributes;
}

export function sameShape(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

export function typeOf(data: Data): ElementType {
  if (data instanceof Float32Array) return 'float32';
  if (data instanceof Int32Array) return 'int32';
  return data instanceof Int8Array ? 'int8' : data instanceof Uint8Array ? 'uint8' : 'int64';
}

export class Graph {
  readonly precision: Precision;
  /** Whether the lengths of the inputs' first two axes are left open. */
  readonly flexible: boolean;
  /** The most outputs that a Split may have. */
  readonly widestSplit: number;
  private readonly inputs: Value[] = [];
  private readonly nodes: Node[] = [];
  private readonly constants = new Map<string, Value>();
  private readonly results = new Map<object, Map<string, Value[]>>();
  private count = 0;

  constructor(precision: Precision, flexible: boolean, widestSplit = Infinity) {
    this.precision = precision;
    this.flexible = flexible;
    this.widestSplit = widestSplit;
  }

  input(name: string, shape: number[], type: ElementType): Value {
    const value = { name, shape, type };
    this.inputs.push(value);
    return value;
  }

  constant(data: Data, shape: number[]): Value {
    const made = { ...this.value(shape, typeOf(data)), data };
    const key = data.length > SMALL ? made.name : `${made.type} ${shape.join()} ${data.join()}`;
    const value = this.constants.get(key) ?? made;
    this.constants.set(key, value);
    return value;
  }

  scalar(value: number): Value {
    return this.constant(Float32Array.of(value), []);
  }

  /** What `make` gave the first time that it was asked for this of `source`. */
  once(source: object, what: string, make: () => Value[]): Value[] {
    const results = this.results.get(source) ?? new Map<string, Value[]>();
    this.results.set(source, results);
    const result = results.get(what) ?? make();
    results.set(what, result);
    return result;
  }

  /** A shape, axes or sizes, as operators take them. */
  list(items: number[]): Value {
    return this.constant(BigInt64Array.from(items, BigInt), [items.length]);
  }

  /** Adds an operator whose result has the type of its first input. */
  apply(operator: string, inputs: Value[], shape: number[], attributes: Attributes = {}): Value {
    return this.applyMany(operator, inputs, [shape], attributes)[0];
  }

  applyMany(operator: string, inputs: Value[], shapes: number[][], attributes: Attributes = {}): Value[] {
    const outputs = shapes.map((shape) => this.value(shape, inputs[0].type));
    this.nodes.push({ operator, inputs, outputs, attributes });
    return outputs;
  }

  broadcast(x: Value, shape: number[]): Value {
    if (sameShape(x.shape, shape)) return x;
    return { ...this.apply('Expand', [x, this.list(shape)], shape), repeats: x };
  }

  /** The model file for these outputs, without what they don't depend on, and the inputs that it still needs. */
  encode(outputs: Value[]): { model: Uint8Array; inputs: string[] } {
    const needed = new Set(outputs.map(({ name }) => name));
    const isNeeded = ({ name }: Value): boolean => needed.has(name);
    const nodes: Node[] = [];
    for (const node of this.nodes.toReversed()) {
      if (!node.outputs.some(isNeeded)) continue;
      nodes.push(node);
      for (const { name } of node.inputs) needed.add(name);
    }
    const inputs = this.inputs.filter(isNeeded);
    const graph = {
      name: 'jianjin',
      input: inputs.map((value) => declaration(value, this.flexible)),
      output: outputs.map((value) => declaration(value, this.flexible)),
      initializer: [...this.constants.values()].filter(isNeeded).map(initializer),
      node: nodes.reverse().map(operation),
    };
    const model = create(ModelProtoSchema, {
      irVersion: BigInt(IR_VERSION),
      opsetImport: [{ version: BigInt(OPSET) }, { domain: CONTRIBUTED, version: 1n }],
      graph,
    });
    return { model: toBinary(ModelProtoSchema, model), inputs: inputs.map(({ name }) => name) };
  }

  private value(shape: number[], type: ElementType): Value {
    return { name: `%${this.count++}`, shape, type };
  }
}

function declaration({ name, shape, type }: Value, flexible: boolean): object {
  const dim = shape.map((length, axis) => ({
    value:
      flexible && axis < 2 ? { case: 'dimParam', value: `axis${axis}` } : { case: 'dimValue', value: BigInt(length) },
  }));
  return { name, type: { value: { case: 'tensorType', value: { elemType: DATA_TYPES[type], shape: { dim } } } } };
}

function initializer({ name, shape, type, data }: Value): object {
  const rawData = data && new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  return { name, dims: shape.map(BigInt), dataType: DATA_TYPES[type], rawData };
}

function operation({ operator, inputs, outputs, attributes }: Node): object {
  const attribute = Object.entries(attributes).map(([name, value]) => {
    if (typeof value === 'string') return { name, type: Attribute.STRING, s: Buffer.from(value) };
    if (typeof value === 'number') return { name, type: Attribute.INT, i: BigInt(value) };
    if ('float' in value) return { name, type: Attribute.FLOAT, f: value.float };
    return { name, type: Attribute.INTS, ints: value.map(BigInt) };
  });
  const [input, output] = [inputs, outputs].map((values) => values.map(({ name }) => name));
  const domain = operator.startsWith(CONTRIBUTED) ? CONTRIBUTED : '';
  return { domain, opType: operator.slice(operator.lastIndexOf('.') + 1), input, output, attribute };
}
