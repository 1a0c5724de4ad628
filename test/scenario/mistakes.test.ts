import { testMistakes } from '../input/marked-up.ts';

testMistakes('test/scenario/mistakes');
