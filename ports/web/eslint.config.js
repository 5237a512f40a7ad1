import js from '@eslint/js';
import stylistic from '@stylistic/eslint-plugin';
import globals from 'globals';

const emscripten = {
  addEventListener: 'readonly',
  LibraryManager: 'readonly',
  mergeInto: 'readonly',
  Module: 'readonly',
  UTF8ToString: 'readonly',
};

export default [
  js.configs.recommended,
  stylistic.configs.customize({ semi: true, braceStyle: '1tbs', arrowParens: true }),
  {
    rules: {
      '@stylistic/max-len': ['error', 100],
      'curly': 'error',
      'eqeqeq': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      // Text from an address or a file name must stay text.
      'no-restricted-properties': [
        'error',
        ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({ property })),
      ],
    },
  },
  { files: ['page/**', 'tests/**'], languageOptions: { globals: globals.browser } },
  { files: ['page/isolate.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['bench/**', 'tests/**'], languageOptions: { globals: globals.node } },
  { files: ['bridge.js'], languageOptions: { globals: emscripten } },
];
