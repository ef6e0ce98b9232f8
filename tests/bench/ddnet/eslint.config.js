import js from '@eslint/js';

// tsc checks names, and knows Node's.
export default [js.configs.recommended, {rules: {'no-undef': 'off'}}];
