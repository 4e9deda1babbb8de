import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { TRANSFORMS } from '../lib/features';
import { migrate } from '../lib/index';
import { standalone } from '../lib/pipeline/standalone';
import { DEFAULT_MANIFEST, FILE_FIXTURES, PROJECT_FIXTURES, readTree } from './fixture-list';
import { makeTree } from './project-tree';

const isUpdating = Boolean(process.env.UPDATE_FIXTURES);

for (const { id, name, input, output, options } of FILE_FIXTURES) {
  test(name, async () => {
    const transform = standalone(TRANSFORMS.find(each => each.id === id)!);
    const file = `${makeTree({ 'package.json': DEFAULT_MANIFEST })}/${path.basename(input).replace('.input', '')}`;
    const result = await transform({ path: file, source: fs.readFileSync(input, 'utf8') }, undefined, options);
    if (isUpdating) fs.writeFileSync(output, result);
    expect(result).toBe(fs.readFileSync(output, 'utf8'));
    expect(await transform({ path: file, source: result }, undefined, options), 'second run').toBe(result);
  });
}

for (const { name, input, output, options } of PROJECT_FIXTURES) {
  test(name, async () => {
    const files = readTree(input);
    const root = makeTree({ 'package.json': DEFAULT_MANIFEST, ...files });
    const { failures } = await migrate({ ...options, path: root });
    expect(failures).toEqual([]);
    const changed = Object.entries(readTree(root)).filter(([file, text]) =>
      file in files ? text !== files[file] : !/^package\.json$|mcp-compat/.test(file),
    );
    if (isUpdating) {
      fs.rmSync(output, { recursive: true, force: true });
      for (const [file] of changed) fs.cpSync(`${root}/${file}`, `${output}/${file}`);
    }
    expect(Object.fromEntries(changed)).toEqual(readTree(output));
    expect((await migrate({ ...options, path: root })).changes, 'second run').toEqual([]);
  });
}
