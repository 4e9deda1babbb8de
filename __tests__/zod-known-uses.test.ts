// Holds the list of uses that mean the same, and the reasons given for others, against both majors of zod.
import { expect, test } from 'vitest';
import { SAME } from '../lib/features/zod/known-uses';
import { answersOf, build, listingOf, MAJORS, takenForSame } from './zod-majors';

const SAME_FIELDS = [
  'z.string().min(1).max(3).describe("d")',
  'z.string().describe("d").length(2).optional()',
  'z.string().regex(/^a/i).includes("b").startsWith("a").endsWith("b")',
  'z.string().email().nullish()',
  'z.string().date().nonempty()',
  'z.string().trim().toLowerCase().min(1)',
  'z.string().toUpperCase().nullable().describe("d")',
  'z.string().describe("d").optional().default("a")',
  'z.string().describe("d").refine(v => v !== "a", { message: "m" })',
  'z.string().optional().refine(v => !v || v.length > 1)',
  'z.string().superRefine((v, c) => { if (!v) c.addIssue({ code: z.ZodIssueCode.custom }); return z.NEVER; })',
  'z.string().describe("d").optional().transform(v => v ?? "none")',
  'z.string().pipe(z.string().min(2)).brand()',
  'z.string().array().min(1)',
  'z.string().or(z.number())',
  'z.number().int().gt(0).lte(12).default(1)',
  'z.number().gte(0).lt(1).finite()',
  'z.union([z.number().positive(), z.number().negative()])',
  'z.number().nonnegative().nonpositive()',
  'z.nullable(z.boolean())',
  'z.optional(z.null())',
  'z.literal("a")',
  'z.enum(["a", "ab", "12"]).exclude(["ab"])',
  'z.enum(["a", "ab"]).extract(["a"])',
  'z.enum(z.enum(["a", "ab"]).options)',
  'z.enum(["a", "ab"]).default(z.enum(["a"]).enum.a)',
  'z.nativeEnum({ A: 1, 1: "A" })',
  'z.array(z.any())',
  'z.unknown().optional()',
  'z.record(z.string(), z.unknown())',
  'z.coerce.number().finite().default(3)',
  'z.coerce.string().optional()',
  'z.coerce.boolean().default(false)',
  'z.string().default(process.env.NOT_SET ?? "a")',
  'z.number().min(1).max(60 * 60).default(30)',
  'z.array(z.enum(["a", "ab"])).default(["a"])',
  'z.object({ a: z.number().optional() }).default({})',
  'z.lazy(() => z.string())',
  'z.strictObject({ a: z.number() })',
  'z.object({ a: z.number() }).partial().refine(v => "a" in v)',
  'z.object({ a: z.number() }).strict().extend({ b: z.number().optional() })',
  'z.object({ a: z.number() }).strict().merge(z.object({}))',
  'z.object({ a: z.number(), b: z.string() }).passthrough().pick({ a: true })',
  'z.object({ a: z.number(), b: z.string() }).strict().omit({ b: true }).strip()',
  'z.object(z.object({ a: z.number() }).shape).catchall(z.number())',
  'z.discriminatedUnion("a", [z.object({ a: z.literal(1) }), z.object({ a: z.literal("x") })])',
];

/** These mean the same as long as no tool lists them. */
const UNLISTED_FIELDS = [
  'z.string().array().readonly()',
  'z.date()',
  'z.coerce.date()',
  'z.bigint()',
  'z.coerce.bigint().transform(String)',
  'z.instanceof(Date)',
  'z.map(z.string(), z.number())',
  'z.set(z.string())',
];

const DIFFERENT_FIELDS = [
  ...UNLISTED_FIELDS,
  'z.string().uuid()',
  'z.string().url()',
  'z.string().datetime()',
  'z.number().safe()',
  'z.string().catch("a")',
  'z.any()',
  'z.unknown().describe("d")',
  'z.coerce.string()',
  'z.coerce.boolean()',
  'z.record(z.enum(["a", "b"]), z.number())',
  'z.number().default(1).optional()',
  'z.optional(z.number().default(1))',
  'z.object({ b: z.number().default(1) }).partial()',
  'z.object({ b: z.number().default(1) }).default({})',
  'z.string().trim().default(" a ")',
  'z.coerce.number().finite().default("3")',
  'z.string().optional().refine(v => v !== undefined)',
  'z.string().describe("d").nullable()',
  'z.string().describe("d").or(z.number())',
  'z.object({}).describe("d").extend({})',
  'z.enum(["a", "b"]).describe("d").exclude(["b"])',
  'z.string({ description: "d" })',
  'z.string({ coerce: true })',
  'z.string().default(undefined)',
  'z.string().default(process.env.NOT_SET)',
  'z.string().min(1).default(process.env.NOT_SET ?? "")',
  'z.enum(["a"]).default("b")',
  'z.string().array().min(1).default([])',
  'z.number().max(undefined)',
  'z.number().int()',
  'z.number().int().positive()',
  'z.number().multipleOf(0.01)',
  'z.coerce.number()',
  'z.record(z.number(), z.number())',
  'z.literal(["a"])',
  'z.object({ a: z.number() }).pick({ b: true })',
  'z.object({ a: z.number() }).omit({ b: true })',
  'z.object({ a: z.number() }).catchall(z.number()).strict()',
  'z.enum(["a"]).extract(["b"])',
  'z.string().optional().pipe(z.string())',
  'z.discriminatedUnion("a", [z.object({ a: z.literal(1).default(1) }), z.object({ a: z.literal("x") })])',
];

const INPUTS = [
  ...[undefined, null, true, 0, 1, -1, 0.07, 12, 13, '', 'a', 'ab', ' A ', '12', 'a@b.co', 'a..b@c.de'],
  ...['2026-01-02', '2026-02-30', '2026-01-02T03:04Z', ' https://a.test ', '12345678-1234-1234-1234-123456789012'],
  ...[2 ** 53, 0.1 + 0.2, 'Infinity', { 1: 1 }],
  ...[[], ['a'], [1], {}, { a: 1 }, { a: 1, b: 2 }, { a: 'x', c: 'y' }],
];
const INSTANCES = [new Date(0), new Map([['a', 1]]), new Set(['a'])];

const [z3, z4] = MAJORS;
const behaviourOf = (z: (typeof MAJORS)[number], field: string): unknown => [
  answersOf(z, field, INPUTS),
  listingOf(z, field),
];

test.for(SAME_FIELDS)('%s parses and is listed alike', field => {
  expect(behaviourOf(z4, field)).toEqual(behaviourOf(z3, field));
});

test.for(UNLISTED_FIELDS)('%s parses alike', field => {
  const inputs = [...INPUTS, ...INSTANCES];
  expect(answersOf(z4, field, inputs)).toEqual(answersOf(z3, field, inputs));
});

test.for(DIFFERENT_FIELDS)('%s differs', field => {
  expect(behaviourOf(z4, field)).not.toEqual(behaviourOf(z3, field));
});

test.for([z3, z4])('the ways to parse agree (%#)', async z => {
  const schema = build(z, 'z.string()');
  const valid = { field: 'a' };
  expect([schema.parse(valid), await schema.parseAsync(valid)]).toEqual([valid, valid]);
  expect(await schema.safeParseAsync(valid)).toEqual({ success: true, data: valid });
  expect(() => schema.parse({})).toThrow(z.ZodError);
});

test('every name on the list is tried above', () => {
  const tried = [...SAME_FIELDS, ...UNLISTED_FIELDS, 'z.ZodError .parse .parseAsync .safeParse .safeParseAsync'].join();
  const names = [
    ...[...SAME.functions.keys()].map(name => `z.${name}`),
    ...[...SAME.methods.keys()].map(name => `(?<!\\bz)\\.${name}`),
  ];
  expect(names.filter(name => !new RegExp(`${name}\\b`).test(tried))).toEqual([]);
});

test('the codemod tells those that are alike from those that differ', async () => {
  expect(await takenForSame([...SAME_FIELDS, ...DIFFERENT_FIELDS])).toEqual(SAME_FIELDS);
  expect(await takenForSame(UNLISTED_FIELDS, 'unlisted')).toEqual(UNLISTED_FIELDS);
});
