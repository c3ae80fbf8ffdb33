import type { Theme } from 'vitepress';
import DefaultTheme from 'vitepress/theme';
import { defineComponent, h, onMounted, onUnmounted, ref } from 'vue';
import './site.css';

/** The front page's board. It is React, which only that page fetches. */
const FrontBoard = defineComponent(() => {
  const element = ref<HTMLElement>();
  let unmount: (() => void) | undefined;
  if (!import.meta.env.SSR) {
    onMounted(async () => {
      const { mountGame } = await import('./game');
      if (element.value) unmount = mountGame(element.value);
    });
  }
  onUnmounted(() => unmount?.());
  return () => h('div', { ref: element, class: 'front-board' });
});

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'home-hero-image': () => h(FrontBoard) }),
} satisfies Theme;
