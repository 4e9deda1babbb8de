// What zod 3 and zod 4 make of each name. A name that is in none of these tables keeps a package on zod 3.
import { words } from '../../collections';

/** What an argument has to be. arguments.ts checks each kind, and conditions.ts what a `value` may be. */
export type Parameter = 'schemas' | 'bound' | 'options' | 'message' | 'value';

const taking = (parameters: Parameter[], names: string): [string, Parameter[]][] =>
  [...words(names)].map(name => [name, parameters]);

/** The names that may mean the same, with all the arguments that they may take. Tests run them under both majors. */
export const SAME = {
  functions: new Map([
    ...taking([], 'any unknown ZodError ZodIssueCode.custom NEVER'),
    ...taking(['options'], 'string number boolean null date bigint'),
    ...taking(['options'], 'coerce.string coerce.number coerce.boolean coerce.date coerce.bigint'),
    ...taking(['value', 'options'], 'literal enum nativeEnum instanceof'),
    ...taking(['schemas', 'options'], 'object strictObject array set union'),
    ...taking(['schemas'], 'optional nullable'),
    ...taking(['value'], 'lazy'),
    ...taking(['schemas', 'schemas', 'options'], 'record map'),
    ...taking(['value', 'schemas', 'options'], 'discriminatedUnion'),
  ]),
  methods: new Map([
    ...taking([], 'optional nullable nullish array brand readonly trim toLowerCase toUpperCase'),
    ...taking([], 'shape options enum strict strip passthrough'),
    ...taking(['message'], 'nonempty email date int finite positive negative nonnegative nonpositive'),
    ...taking(['bound', 'message'], 'min max length gt gte lt lte'),
    ...taking(['value', 'message'], 'regex startsWith endsWith'),
    ...taking(['value', 'options'], 'refine includes'),
    ...taking(['value'], 'describe default superRefine transform pick omit partial extract exclude'),
    ...taking(['value'], 'parse parseAsync safeParse safeParseAsync'),
    ...taking(['schemas'], 'or pipe extend merge catchall'),
  ]),
};

/** The keys that an object of options may have. */
export const SAME_OPTIONS = words('message path params');

/** Options of zod 3 that zod 4 has one `error` option for. */
export const MESSAGE_OPTIONS = words('required_error invalid_type_error');

export const PARSES = words('parse parseAsync safeParse safeParseAsync');

export const SAME_TYPES = words(`
  infer output TypeOf ZodError ZodString ZodNumber ZodBoolean ZodOptional ZodNullable ZodDefault ZodLiteral
`);

/** These mean the same only with one type argument. Without it, zod 4 infers `unknown` where zod 3 had `any`. */
export const SAME_WITH_ONE_ARGUMENT = words('ZodType ZodSchema Schema ZodObject ZodArray');

/** zod 4 has these too, and the compiler will say where its stricter version matters. */
export const STRICTER_TYPES = words('ZodTypeAny ZodRawShape ZodIssue RefinementCtx input');

export const WITHOUT_JSON_SCHEMA = words('date coerce.date bigint coerce.bigint instanceof map set');

/** In zod 3 a key with one of these may be left out. */
export const TAKES_UNDEFINED = words('any unknown coerce.string coerce.boolean');

/** The result of these has no description of its own in zod 4. */
export const DROPS_DESCRIPTION = words(`
  nullable nullish or extend merge pick omit partial strict strip passthrough catchall extract exclude
`);

const CANNOT_LIST = 'has no JSON Schema in zod 4, which fails tools/list where a tool uses it';
const GONE = 'is gone from zod 4';

/** How a use differs, for the names where that is known. */
export const DIFFERENCES = new Map([
  ['uuid', 'accepts only RFC 9562 UUIDs in zod 4, where z.guid() is the old check'],
  ['url', 'strips white space from the value in zod 4'],
  ['datetime', 'needs seconds, and a colon in the offset, in zod 4'],
  ['multipleOf', 'rounds differently in zod 4'],
  ['safe', 'refuses fractions in zod 4'],
  ['catch', 'makes its key required in the JSON Schema of zod 4'],
  ['preprocess', 'may make its key required in zod 4'],
  ['tuple', 'is listed with prefixItems in zod 4'],
  ['description', 'is not passed on by optional() or default() in zod 4'],
  ['_def', 'has other contents in zod 4'],
  ...['custom', 'undefined', 'void', 'symbol', 'nan', 'function'].map(name => [name, CANNOT_LIST] as const),
  ...[
    ...words(`
      ip cidr deepPartial nonstrict Enum Values innerType sourceType formErrors ostring onumber oboolean
      ZodEffects ZodTypeDef AnyZodObject SomeZodObject ZodNativeEnum ZodBranded ZodPipeline SafeParseReturnType
    `),
  ].map(name => [name, GONE] as const),
]);
