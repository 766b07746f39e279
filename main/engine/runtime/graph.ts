// An ONNX graph under construction, with fixed shapes. It knows the file format and nothing of TensorFlow.js.
import { create, toBinary } from '@bufbuild/protobuf';
import {
  AttributeProto_AttributeType as Attribute,
  ModelProtoSchema,
  TensorProto_DataType as DataType,
} from 'onnx-buf';

const OPSET = 18;
const IR_VERSION = 8;
const DATA_TYPES = { float32: DataType.FLOAT, int32: DataType.INT32, int64: DataType.INT64 };

export type ElementType = keyof typeof DATA_TYPES;
export type Attributes = Record<string, number | number[] | string>;
type Data = Float32Array | Int32Array | BigInt64Array;

export interface Value {
  name: string;
  shape: number[];
  type: ElementType;
  /** A constant's elements. */
  data?: Data;
  /** The smaller value that this one repeats. Element-wise operators read that, so the copy is seldom made. */
  repeats?: Value;
}

interface Node {
  operator: string;
  inputs: Value[];
  outputs: Value[];
  attributes: Attributes;
}

export function sameShape(a: number[], b: number[]): boolean {
  return a.length === b.length && a.every((length, axis) => length === b[axis]);
}

export class Graph {
  private readonly inputs: Value[] = [];
  private readonly nodes: Node[] = [];
  private readonly constants = new Map<string, Value>();
  private count = 0;

  input(name: string, shape: number[], type: ElementType): Value {
    const value = { name, shape, type };
    this.inputs.push(value);
    return value;
  }

  constant(data: Data, shape: number[]): Value {
    const type = data instanceof Float32Array ? 'float32' : data instanceof Int32Array ? 'int32' : 'int64';
    const key = `${type} ${shape.join()} ${data.join()}`;
    const value = this.constants.get(key) ?? { ...this.value(shape, type), data };
    this.constants.set(key, value);
    return value;
  }

  /** A shape, axes or sizes, as operators take them. */
  list(items: number[]): Value {
    return this.constant(BigInt64Array.from(items, BigInt), [items.length]);
  }

  /** Adds an operator whose result has the type of its first input. */
  apply(operator: string, inputs: Value[], shape: number[], attributes: Attributes = {}): Value {
    return this.applyMany(operator, inputs, [shape], attributes)[0];
  }

  applyMany(operator: string, inputs: Value[], shapes: number[][], attributes: Attributes): Value[] {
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
      input: inputs.map(declaration),
      output: outputs.map(declaration),
      initializer: [...this.constants.values()].filter(isNeeded).map(initializer),
      node: nodes.reverse().map(operation),
    };
    const model = create(ModelProtoSchema, {
      irVersion: BigInt(IR_VERSION),
      opsetImport: [{ version: BigInt(OPSET) }],
      graph,
    });
    return { model: toBinary(ModelProtoSchema, model), inputs: inputs.map(({ name }) => name) };
  }

  private value(shape: number[], type: ElementType): Value {
    return { name: `%${this.count++}`, shape, type };
  }
}

function declaration({ name, shape, type }: Value): object {
  const dim = shape.map((length) => ({ value: { case: 'dimValue', value: BigInt(length) } }));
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
    return { name, type: Attribute.INTS, ints: value.map(BigInt) };
  });
  const [input, output] = [inputs, outputs].map((values) => values.map(({ name }) => name));
  return { opType: operator, input, output, attribute };
}
