/** How each kind of C type lies in the module's memory. generated/structs.ts is made of these. */

import { heap, type Layout } from "./calls.js";

export type ValueOf<L> = L extends Layout<infer T> ? T : never;

/** Each member's offset and layout, by its name. */
type Members<T> = { [Name in keyof T]: [offset: number, layout: Layout<T[Name]>] };

export const U32: Layout<number> = {
  size: 4,
  read: (address) => heap.view.getUint32(address, true),
  write: (address, value) => heap.view.setUint32(address, value, true),
};

export const I32: Layout<number> = { ...U32, read: (address) => heap.view.getInt32(address, true) };

export const U64: Layout<bigint> = {
  size: 8,
  read: (address) => heap.view.getBigUint64(address, true),
  write: (address, value) => heap.view.setBigUint64(address, value, true),
};

export const FLAG: Layout<boolean> = {
  size: U32.size,
  read: (address) => U32.read(address) !== 0,
  write: (address, value) => U32.write(address, Number(value)),
};

/** An enum, as the name of its value. */
export function oneOf<Name extends string>(numbers: Record<Name, number>): Layout<Name> {
  const nameOf = (number: number) => Object.keys(numbers).find((name) => numbers[name as Name] === number) as Name;
  return {
    size: U32.size,
    read: (address) => nameOf(U32.read(address)),
    write: (address, name) => U32.write(address, numbers[name]),
  };
}

/** An array of `char`. Write only what the library has parsed, because a longer text is cut short. */
export function text(size: number): Layout<string> {
  return {
    size,
    read: (address) => heap.textAt(address),
    write: (address, value) => new TextEncoder().encodeInto(value, heap.bytes.subarray(address, address + size - 1)),
  };
}

export function array<T>(item: Layout<T>, length: number): Layout<T[]> {
  return {
    size: item.size * length,
    read: (address) => Array.from({ length }, (_, at) => item.read(address + at * item.size)),
    write: (address, values) => values.slice(0, length).forEach((it, at) => item.write(address + at * item.size, it)),
  };
}

export function struct<T>(size: number, members: Members<T>): Layout<T> {
  const names = Object.keys(members) as (keyof T)[];
  return {
    size,
    read(address) {
      const value = {} as T;
      for (const name of names) value[name] = members[name][1].read(address + members[name][0]);
      return value;
    },
    write(address, value) {
      for (const name of names) members[name][1].write(address + members[name][0], value[name]);
    },
  };
}
