import { testMistakes } from './marked-up.ts';

testMistakes('test/input/mistakes');
