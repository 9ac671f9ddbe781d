import { useState } from 'preact/hooks';
import { play } from '../core';
import { asLink, reportLink, type Params } from '../shell/link';
import { changeSettings, settings } from '../shell/settings';
import { storage } from '../shell/storage';
import { useOnMount } from '../ui/hooks';
import { Course } from './Course';
import { FreePlay } from './FreePlay';
import { today } from './Pages';
import './play.css';

export function PlayScreen({ params }: { params: Params }) {
  const enter = () => play().entrance(asLink(params), today(), storage, settings());
  const [{ page, link, fault }] = useState(enter);
  useOnMount(() => {
    if (fault) reportLink(() => enter().fault ?? '');
    if (settings().playPage !== page) changeSettings({ playPage: page });
  });
  const Page = page === 'free' ? FreePlay : Course;
  return <Page params={Object.fromEntries(link)} />;
}
