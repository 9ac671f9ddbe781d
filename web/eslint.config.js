import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import hooks from 'eslint-plugin-react-hooks';
import ts from 'typescript-eslint';

const extensions = ['.ts', '.tsx'];

const generated = {
  regex: '(^|/)generated/',
  message: 'Only src/core/index.ts and its worker import the WebAssembly.',
};

export default defineConfig(
  { ignores: ['dist', 'generated', 'test-results'] },
  js.configs.recommended,
  {
    files: ['**/*.ts', '**/*.tsx'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    plugins: { 'import-x': importX, 'react-hooks': hooks },
    settings: {
      'import-x/extensions': extensions,
      'import-x/resolver-next': [createNodeResolver({ extensions })],
    },
    rules: {
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': ['error', { additionalHooks: '^useWorded$' }],
    },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.tsx'],
    ignores: ['src/core/index.ts', 'src/core/worker.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [generated] }],
      'no-restricted-syntax': [
        'error',
        { selector: 'ImportExpression > Literal[value=/generated/]', message: generated.message },
        {
          selector: 'JSXAttribute[name.name="dangerouslySetInnerHTML"]',
          message: "Users' text stays text.",
        },
      ],
    },
  },
);
