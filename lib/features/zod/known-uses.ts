// What zod 3 and zod 4 make of each name. A name that is in none of these tables keeps a package on zod 3.
import { words } from '../../collections';

/** Tests run each of these under both majors. differences.ts has the conditions that some come with. */
export const SAME = {
  functions: words(`
    string number boolean null literal enum nativeEnum object strictObject array record union discriminatedUnion
    optional nullable lazy any unknown coerce.number coerce.string coerce.boolean
    date coerce.date bigint coerce.bigint instanceof map set ZodError ZodIssueCode.custom NEVER
  `),
  methods: words(`
    describe optional nullable nullish default array or refine superRefine transform pipe brand readonly
    min max length nonempty regex email date includes startsWith endsWith trim toLowerCase toUpperCase
    int gt gte lt lte positive negative nonnegative nonpositive finite multipleOf
    shape extend merge pick omit partial strict strip passthrough catchall options enum extract exclude
    parse parseAsync safeParse safeParseAsync
  `),
};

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

/** These give back another value than they were given. */
export const CHANGES_VALUE = words('transform pipe preprocess catch default trim toLowerCase toUpperCase');

const CANNOT_LIST = 'has no JSON Schema in zod 4, which fails tools/list where a tool uses it';
const GONE = 'is gone from zod 4';

/** How a use differs, for the names where that is known. */
export const DIFFERENCES = new Map([
  ['uuid', 'accepts only RFC 9562 UUIDs in zod 4, where z.guid() is the old check'],
  ['url', 'strips white space from the value in zod 4'],
  ['datetime', 'needs seconds, and a colon in the offset, in zod 4'],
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
