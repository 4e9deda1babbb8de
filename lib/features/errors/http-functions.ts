// Two small functions for a user's file, which together stand for v1's StreamableHTTPError.
import { childHolding, type Call, type Node } from '../../source/ast';
import { printBlock } from '../../source/print';
import type { FileEdit } from '../../transform/file-edit';

type Name = 'httpStatusOf' | 'isHttpError';

export const isHttpErrorTest = ({ callee, arguments: args }: Call): boolean =>
  callee.type === 'Identifier' && /^isHttp(Request)?Error\d*$/.test(callee.name) && args.length === 1;

/** Gives the name of a function, and adds it above the statement that holds `first` when it is first asked for. */
export function httpFunctions(edit: FileEdit): (name: Name, first: Node) => string {
  const { file, style } = edit;
  const names = new Map<Name, string>();
  const sdk = (name: string): string => edit.sdk(name, 'value', 'client');
  const typed = (type: string): string => (file.isTypeScript ? `(error: unknown): ${type}` : '(error)');
  const isUnexpected = (): string => `error.code === ${sdk('SdkErrorCode')}.ClientHttpUnexpectedContent`;
  const parts: Record<Name, () => { comment: string; signature: string; body: string[] }> = {
    httpStatusOf: () => ({
      comment:
        'The HTTP status of a failed request, or -1 for an unexpected content type. Other errors keep their code.',
      signature: typed('number'),
      body: [
        `if (error instanceof ${sdk('SdkHttpError')}) return error.status`,
        `if (error instanceof ${sdk('InsufficientScopeError')}) return 403`,
        `if (error instanceof ${sdk('SdkError')} && ${isUnexpected()}) return -1`,
        `return Number(${file.isTypeScript ? '(error as { code?: unknown } | undefined)' : 'error'}?.code)`,
      ],
    }),
    isHttpError: () => ({
      comment: 'A request that failed with an HTTP status, or whose reply has an unexpected content type.',
      signature: typed(`error is ${sdk('SdkError')} | ${sdk('InsufficientScopeError')}`),
      body: [
        `if (error instanceof ${sdk('SdkHttpError')} || error instanceof ${sdk('InsufficientScopeError')}) return true`,
        `return error instanceof ${sdk('SdkError')} && ${isUnexpected()}`,
      ],
    }),
  };
  return (name, first) => {
    if (names.has(name)) return names.get(name)!;
    const local = edit.freeName(name, name.replace('ttp', 'ttpRequest'));
    const { comment, signature, body } = parts[name]();
    const block = printBlock(
      body.map(line => line + style.semicolon),
      '',
      style,
    );
    edit.insertAbove(
      childHolding(file.program, first) ?? first,
      `/** ${comment} */\nfunction ${local}${signature} ${block}\n`,
    );
    names.set(name, local);
    return local;
  };
}
