import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { Packages } from '../lib/manifest/packages';
import { createResolver } from '../lib/pipeline/resolver';
import type { Scanned } from '../lib/pipeline/scan';
import { childOf, isWithin, pathFrom, upwards, withSlashes } from '../lib/project/paths';

vi.mock('node:path', async original => {
  const { win32 } = await original<typeof path>();
  return { ...win32, default: win32 };
});

test.each([
  ['a drive', 'C:\\work\\app', ['C:/work/app', 'C:/work', 'C:/']],
  ['a share', '\\\\host\\share\\app', ['//host/share/app', '//host/share/']],
])('paths on %s', (_name, native, folders) => {
  const top = withSlashes(native);
  expect(upwards(top)).toEqual(folders);
  expect(folders.filter(folder => isWithin(childOf(top, 'a.ts'), folder))).toEqual(folders);
  expect(pathFrom(`${top}/src`, '..\\lib/a.ts')).toBe(`${top}/lib/a.ts`);
  expect(pathFrom(top, 'D:\\other\\a.ts')).toBe('D:/other/a.ts');

  const sources = new Map([[`${top}/lib/index.ts`, { declared: [] } as unknown as Scanned]]);
  const resolve = createResolver(sources, new Packages([]));
  expect(resolve(`${top}/src/a.ts`, '../lib')).toEqual({ path: `${top}/lib/index.ts` });
});
