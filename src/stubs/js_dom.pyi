# mypy: ignore-errors
"""The DOM and the CSSOM. `python compile.py` writes this from WebIDL: do not edit it."""

import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, Self, overload

import js_dom
from js_browser import Promise

class AbortController:
    prototype: Self
    def __init__(self) -> None: ...
    def abort(self, __reason: object = ...) -> None: ...
    signal: AbortSignal

class AbortSignal(EventTarget):
    @staticmethod
    def abort(__reason: object = ...) -> AbortSignal: ...
    aborted: bool
    reason: object
    def throwIfAborted(self) -> None: ...
    @staticmethod
    def timeout(__milliseconds: int) -> AbortSignal: ...

class AbstractRange:
    prototype: Self

class Animation(EventTarget):
    def __init__(self, __effect: AnimationEffect | None = ..., __timeline: AnimationTimeline | None = ...) -> None: ...
    currentTime: float | CSSNumericValue | None
    effect: AnimationEffect | None
    def finish(self) -> None: ...
    id: str
    def pause(self) -> None: ...
    playState: str
    playbackRate: float
    ready: Promise[Animation]
    replaceState: str
    def reverse(self) -> None: ...

class AnimationEffect:
    prototype: Self
    def after(self, *__effects: AnimationEffect) -> None: ...
    def before(self, *__effects: AnimationEffect) -> None: ...
    def getComputedTiming(self) -> ComputedEffectTiming: ...
    def getTiming(self) -> EffectTiming: ...
    parent: GroupEffect | None
    def remove(self) -> None: ...
    def replace(self, *__effects: AnimationEffect) -> None: ...

class AnimationNodeList:
    prototype: Self
    def item(self, __index: int) -> AnimationEffect | None: ...
    length: int
    def __iter__(self) -> Iterator[AnimationEffect]: ...

class AnimationTimeline:
    prototype: Self
    currentTime: float | CSSNumericValue | None
    duration: float | CSSNumericValue | None

class Attr(Node):
    localName: str
    name: str
    value: str

class BarProp:
    prototype: Self

class Blob:
    prototype: Self
    def __init__(self, __blobParts: Sequence[object | Blob | str] = ..., __options: Mapping[str, object] = ...) -> None: ...
    def arrayBuffer(self) -> Promise[object]: ...
    size: int
    def text(self) -> Promise[str]: ...
    type: str

class BroadcastChannel(EventTarget):
    def __init__(self, __name: str) -> None: ...
    def close(self) -> None: ...
    name: str
    def postMessage(self, __message: object) -> None: ...

class CSSNamespace:
    def escape(self, __ident: str) -> str: ...
    @overload
    def supports(self, __property: str, __value: str) -> bool: ...
    @overload
    def supports(self, __conditionText: str) -> bool: ...

class CSSConditionRule(CSSGroupingRule):
    conditionText: str

class CSSContainerRule(CSSConditionRule):
    containerName: str

class CSSFontFaceDescriptors(CSSStyleDeclaration):
    src: str
    unicodeRange: str

class CSSFontFaceRule(CSSRule):
    style: CSSFontFaceDescriptors

class CSSGroupingRule(CSSRule):
    cssRules: CSSRuleList

class CSSImportRule(CSSRule):
    href: str
    layerName: str | None
    media: MediaList
    styleSheet: CSSStyleSheet | None
    supportsText: str | None

class CSSKeyframeRule(CSSRule):
    keyText: str
    style: CSSStyleProperties

class CSSKeyframesRule(CSSRule):
    cssRules: CSSRuleList
    length: int
    name: str
    def __iter__(self) -> Iterator[CSSKeyframeRule]: ...

class CSSLayerBlockRule(CSSGroupingRule):
    name: str

class CSSLayerStatementRule(CSSRule):
    nameList: builtins.list[str]

class CSSMediaRule(CSSConditionRule):
    matches: bool
    media: MediaList

class CSSNumericType:
    length: int

class CSSNumericValue(CSSStyleValue):
    def add(self, *__values: float | CSSNumericValue) -> CSSNumericValue: ...
    @staticmethod
    def parse(__cssText: str) -> CSSNumericValue: ...
    def sub(self, *__values: float | CSSNumericValue) -> CSSNumericValue: ...
    def type(self) -> CSSNumericType: ...

class CSSPropertyRule(CSSRule):
    inherits: bool
    name: str

class CSSRule:
    prototype: Self
    cssText: str
    parentStyleSheet: CSSStyleSheet | None
    type: int

class CSSRuleList:
    prototype: Self
    def item(self, __index: int) -> CSSRule | None: ...
    length: int
    def __iter__(self) -> Iterator[CSSRule]: ...

class CSSScopeRule(CSSGroupingRule):
    end: str | None
    start: str | None

class CSSStyleDeclaration:
    prototype: Self
    all: str
    backgroundColor: str
    backgroundImage: str
    border: str
    borderStyle: str
    borderWidth: str
    bottom: str
    boxShadow: str
    clear: str
    clipPath: str
    color: str
    colorScheme: str
    containerName: str
    containerType: str
    content: str
    contentVisibility: str
    cssText: str
    display: str
    fill: str
    flexDirection: str
    def getPropertyPriority(self, __property: str) -> str: ...
    def getPropertyValue(self, __property: str) -> str: ...
    height: str
    def item(self, __index: int) -> str: ...
    left: str
    length: int
    listStyleImage: str
    listStyleType: str
    offset: str
    overflow: str
    overflowX: str
    overflowY: str
    paddingBottom: str
    paddingLeft: str
    paddingRight: str
    paddingTop: str
    page: str
    pause: str
    pointerEvents: str
    position: str
    resize: str
    right: str
    def setProperty(self, __property: str, __value: str, __priority: str = ...) -> None: ...
    size: str
    top: str
    visibility: str
    webkitTextFillColor: str
    whiteSpaceCollapse: str
    width: str
    x: str
    y: str
    def __iter__(self) -> Iterator[str]: ...

class CSSStyleProperties(CSSStyleDeclaration):
    ...

class CSSStyleRule(CSSGroupingRule):
    selectorText: str
    style: CSSStyleProperties

class CSSStyleSheet(StyleSheet):
    def __init__(self, __options: Mapping[str, object] = ...) -> None: ...
    cssRules: CSSRuleList
    def replace(self, __text: str) -> Promise[CSSStyleSheet]: ...
    def replaceSync(self, __text: str) -> None: ...
    rules: CSSRuleList

class CSSStyleValue:
    prototype: Self
    @staticmethod
    def parse(__property: str, __cssText: str) -> CSSStyleValue: ...

class CSSSupportsRule(CSSConditionRule):
    matches: bool

class Cache:
    prototype: Self
    def add(self, __request: Request | str) -> Promise[None]: ...
    def delete(self, __request: Request | str, __options: Mapping[str, object] = ...) -> Promise[bool]: ...
    def keys(self, __request: Request | str = ..., __options: Mapping[str, object] = ...) -> Promise[builtins.list[Request]]: ...
    def match(self, __request: Request | str, __options: Mapping[str, object] = ...) -> Promise[Response | None]: ...
    def put(self, __request: Request | str, __response: Response) -> Promise[None]: ...

class CacheStorage:
    prototype: Self
    def delete(self, __cacheName: str) -> Promise[bool]: ...
    def has(self, __cacheName: str) -> Promise[bool]: ...
    def keys(self) -> Promise[builtins.list[str]]: ...
    def match(self, __request: Request | str, __options: Mapping[str, object] = ...) -> Promise[Response | None]: ...
    def open(self, __cacheName: str) -> Promise[Cache]: ...

class CanvasGradient:
    prototype: Self

class CanvasPattern:
    prototype: Self

class CanvasRenderingContext2D:
    prototype: Self
    @overload
    def fill(self, __fillRule: str = ...) -> None: ...
    @overload
    def fill(self, __path: Path2D, __fillRule: str = ...) -> None: ...
    def fillRect(self, __x: float, __y: float, __w: float, __h: float) -> None: ...
    fillStyle: str | CanvasGradient | CanvasPattern
    def getImageData(self, __sx: int, __sy: int, __sw: int, __sh: int, __settings: Mapping[str, object] = ...) -> ImageData: ...
    def reset(self) -> None: ...
    def restore(self) -> None: ...

class CharacterData(Node):
    def after(self, *__nodes: Node | str) -> None: ...
    def before(self, *__nodes: Node | str) -> None: ...
    data: str
    length: int
    previousElementSibling: Element | None
    def remove(self) -> None: ...
    def replaceWith(self, *__nodes: Node | str) -> None: ...

class Clipboard(EventTarget):
    def read(self, __formats: Mapping[str, object] = ...) -> Promise[builtins.list[ClipboardItem]]: ...
    def write(self, __data: Sequence[ClipboardItem]) -> Promise[None]: ...
    def writeText(self, __data: str) -> Promise[None]: ...

class ClipboardItem:
    prototype: Self
    def __init__(self, __items: object, __options: Mapping[str, object] = ...) -> None: ...
    @staticmethod
    def supports(__type: str) -> bool: ...

class CloseWatcher(EventTarget):
    def __init__(self, __options: Mapping[str, object] = ...) -> None: ...
    def close(self) -> None: ...

class Comment(CharacterData):
    def __init__(self, __data: str = ...) -> None: ...

class ComputedEffectTiming(EffectTiming):
    endTime: float | CSSNumericValue
    progress: float | None

class ContentDescription:
    description: str
    id: str
    title: str
    url: str

class ContentIndex:
    prototype: Self
    def add(self, __description: Mapping[str, object]) -> Promise[None]: ...
    def delete(self, __id: str) -> Promise[None]: ...
    def getAll(self) -> Promise[builtins.list[ContentDescription]]: ...

class CookieListItem:
    name: str
    value: str

class CookieStore(EventTarget):
    @overload
    def delete(self, __name: str) -> Promise[None]: ...
    @overload
    def delete(self, __options: Mapping[str, object]) -> Promise[None]: ...
    @overload
    def get(self, __name: str) -> Promise[CookieListItem | None]: ...
    @overload
    def get(self, __options: Mapping[str, object] = ...) -> Promise[CookieListItem | None]: ...
    @overload
    def getAll(self, __name: str) -> Promise[builtins.list[CookieListItem]]: ...
    @overload
    def getAll(self, __options: Mapping[str, object] = ...) -> Promise[builtins.list[CookieListItem]]: ...
    @overload
    def set(self, __name: str, __value: str) -> Promise[None]: ...
    @overload
    def set(self, __options: Mapping[str, object]) -> Promise[None]: ...

class CookieStoreManager:
    prototype: Self
    def subscribe(self, __subscriptions: Sequence[Mapping[str, object]]) -> Promise[None]: ...

class Crypto:
    prototype: Self
    subtle: SubtleCrypto

class CustomElementRegistry:
    prototype: Self
    def __init__(self) -> None: ...
    def get(self, __name: str) -> Callable[..., object] | None: ...

class DOMException:
    prototype: Self
    def __init__(self, __message: str = ..., __name: str = ...) -> None: ...
    code: int
    message: str
    name: str

class DOMRect(DOMRectReadOnly):
    def __init__(self, __x: float = ..., __y: float = ..., __width: float = ..., __height: float = ...) -> None: ...
    height: float
    width: float
    x: float
    y: float

class DOMRectList:
    prototype: Self
    def item(self, __index: int) -> DOMRect | None: ...
    length: int
    def __iter__(self) -> Iterator[DOMRect]: ...

class DOMRectReadOnly:
    prototype: Self
    def __init__(self, __x: float = ..., __y: float = ..., __width: float = ..., __height: float = ...) -> None: ...
    bottom: float
    height: float
    left: float
    right: float
    def toJSON(self) -> object: ...
    top: float
    width: float
    x: float
    y: float

class DOMStringList:
    prototype: Self
    def contains(self, __string: str) -> bool: ...
    def item(self, __index: int) -> str | None: ...
    length: int
    def __iter__(self) -> Iterator[str]: ...

class DOMTokenList:
    prototype: Self
    def add(self, *__tokens: str) -> None: ...
    def contains(self, __token: str) -> bool: ...
    def item(self, __index: int) -> str | None: ...
    length: int
    def remove(self, *__tokens: str) -> None: ...
    def replace(self, __token: str, __newToken: str) -> bool: ...
    def supports(self, __token: str) -> bool: ...
    def toggle(self, __token: str, __force: bool = ...) -> bool: ...
    value: str
    def __iter__(self) -> Iterator[str]: ...

class Document(Node):
    URL: str
    def __init__(self) -> None: ...
    activeElement: Element | None
    adoptedStyleSheets: builtins.list[CSSStyleSheet]
    all: HTMLAllCollection
    anchors: HTMLCollection
    def append(self, *__nodes: Node | str) -> None: ...
    body: HTMLElement | None
    children: HTMLCollection
    def clear(self) -> None: ...
    def close(self) -> None: ...
    cookie: str
    def createComment(self, __data: str) -> Comment: ...
    @overload
    def createElement(self, tag: Literal["canvas"], /) -> HTMLCanvasElement: ...
    @overload
    def createElement(self, tag: Literal["iframe"], /) -> HTMLIFrameElement: ...
    @overload
    def createElement(self, tag: Literal["script"], /) -> HTMLScriptElement: ...
    @overload
    def createElement(self, tag: Literal["style"], /) -> HTMLStyleElement: ...
    @overload
    def createElement(self, tag: str, /) -> HTMLElement: ...
    def createRange(self) -> Range: ...
    defaultView: Window | None
    documentElement: Element | None
    def elementsFromPoint(self, __x: float, __y: float) -> builtins.list[Element]: ...
    def evaluate(self, __expression: str, __contextNode: Node, __resolver: Callable[..., object] | None = ..., __type: int = ..., __result: XPathResult | None = ...) -> XPathResult: ...
    fgColor: str
    fonts: FontFaceSet
    def getAnimations(self) -> builtins.list[Animation]: ...
    def getElementById(self, __elementId: str) -> Element | None: ...
    def getElementsByTagName(self, __qualifiedName: str) -> HTMLCollection: ...
    def hasFocus(self) -> bool: ...
    head: HTMLHeadElement | None
    hidden: bool
    location: Location | None
    modelContext: ModelContext
    onclick: Callable[..., object] | None
    onerror: Callable[..., object] | None
    onload: Callable[..., object] | None
    @overload
    def open(self, __unused1: str = ..., __unused2: str = ...) -> Document: ...
    @overload
    def open(self, __url: str, __name: str, __features: str) -> Window | None: ...
    def querySelector(self, __selectors: str) -> Element | None: ...
    def querySelectorAll(self, __selectors: str) -> NodeList: ...
    readyState: str
    def replaceChildren(self, *__nodes: Node | str) -> None: ...
    styleSheets: StyleSheetList
    title: str
    def write(self, *__text: str) -> None: ...

class DocumentFragment(Node):
    def __init__(self) -> None: ...
    def append(self, *__nodes: Node | str) -> None: ...
    children: HTMLCollection
    def getElementById(self, __elementId: str) -> Element | None: ...
    def querySelector(self, __selectors: str) -> Element | None: ...
    def querySelectorAll(self, __selectors: str) -> NodeList: ...
    def replaceChildren(self, *__nodes: Node | str) -> None: ...

class EffectTiming:
    duration: float | CSSNumericValue | str
    fill: str
    playbackRate: float

class Element(Node):
    def after(self, *__nodes: Node | str) -> None: ...
    def append(self, *__nodes: Node | str) -> None: ...
    assignedSlot: HTMLSlotElement | None
    def attachShadow(self, __init: Mapping[str, object]) -> ShadowRoot: ...
    attributes: NamedNodeMap
    def before(self, *__nodes: Node | str) -> None: ...
    def checkVisibility(self, __options: Mapping[str, object] = ...) -> bool: ...
    children: HTMLCollection
    classList: DOMTokenList
    className: str
    clientHeight: int
    clientLeft: int
    clientTop: int
    clientWidth: int
    def closest(self, __selectors: str) -> Element | None: ...
    def computedStyleMap(self) -> StylePropertyMapReadOnly: ...
    def getAnimations(self, __options: Mapping[str, object] = ...) -> builtins.list[Animation]: ...
    def getAttribute(self, __qualifiedName: str) -> str | None: ...
    def getAttributeNames(self) -> builtins.list[str]: ...
    def getBoundingClientRect(self) -> DOMRect: ...
    def getClientRects(self) -> DOMRectList: ...
    def getElementsByTagName(self, __qualifiedName: str) -> HTMLCollection: ...
    def hasAttribute(self, __qualifiedName: str) -> bool: ...
    id: str
    innerHTML: str
    def insertAdjacentHTML(self, __position: str, __string: str) -> None: ...
    localName: str
    def matches(self, __selectors: str) -> bool: ...
    outerHTML: str
    part: DOMTokenList
    previousElementSibling: Element | None
    def querySelector(self, __selectors: str) -> Element | None: ...
    def querySelectorAll(self, __selectors: str) -> NodeList: ...
    def remove(self) -> None: ...
    def removeAttribute(self, __qualifiedName: str) -> None: ...
    def replaceChildren(self, *__nodes: Node | str) -> None: ...
    def replaceWith(self, *__nodes: Node | str) -> None: ...
    @overload
    def scrollBy(self, __options: Mapping[str, object] = ...) -> Promise[None]: ...
    @overload
    def scrollBy(self, __x: float, __y: float) -> Promise[None]: ...
    scrollHeight: int
    def scrollIntoView(self, __arg: bool | Mapping[str, object] = ...) -> Promise[None]: ...
    scrollWidth: int
    def setAttribute(self, __qualifiedName: str, __value: str) -> None: ...
    shadowRoot: ShadowRoot | None
    def toggleAttribute(self, __qualifiedName: str, __force: bool = ...) -> bool: ...

class ErrorEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    error: object
    message: str

class Event:
    prototype: Self
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    cancelable: bool
    def composedPath(self) -> builtins.list[EventTarget]: ...
    currentTarget: EventTarget | None
    defaultPrevented: bool
    isTrusted: bool
    def preventDefault(self) -> None: ...
    def stopImmediatePropagation(self) -> None: ...
    target: EventTarget | None
    type: str

class EventTarget:
    prototype: Self
    def __init__(self) -> None: ...
    def addEventListener(self, __type: str, __callback: Callable[..., object] | None, __options: Mapping[str, object] | bool = ...) -> None: ...
    def dispatchEvent(self, __event: Event) -> bool: ...
    def removeEventListener(self, __type: str, __callback: Callable[..., object] | None, __options: Mapping[str, object] | bool = ...) -> None: ...

class File(Blob):
    def __init__(self, __fileBits: Sequence[object | Blob | str], __fileName: str, __options: Mapping[str, object] = ...) -> None: ...
    name: str

class FileList:
    prototype: Self
    def item(self, __index: int) -> File | None: ...
    length: int
    def __iter__(self) -> Iterator[File]: ...

class FileSystemDirectoryHandle(FileSystemHandle):
    def getDirectoryHandle(self, __name: str, __options: Mapping[str, object] = ...) -> Promise[FileSystemDirectoryHandle]: ...
    def getFileHandle(self, __name: str, __options: Mapping[str, object] = ...) -> Promise[FileSystemFileHandle]: ...
    def resolve(self, __possibleDescendant: FileSystemHandle) -> Promise[builtins.list[str] | None]: ...

class FileSystemFileHandle(FileSystemHandle):
    def createWritable(self, __options: Mapping[str, object] = ...) -> Promise[FileSystemWritableFileStream]: ...
    def getFile(self) -> Promise[File]: ...

class FileSystemHandle:
    prototype: Self
    kind: str
    name: str

class FileSystemWritableFileStream(WritableStream):
    def write(self, __data: object | Blob | str | Mapping[str, object]) -> Promise[None]: ...

class FocusEvent(UIEvent):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    relatedTarget: EventTarget | None

class FontFace:
    prototype: Self
    def __init__(self, __family: str, __source: str | object, __descriptors: Mapping[str, object] = ...) -> None: ...
    display: str
    family: str
    def load(self) -> Promise[FontFace]: ...
    loaded: Promise[FontFace]
    status: str
    style: str
    unicodeRange: str
    weight: str

class FontFaceSet(EventTarget):
    def add(self, __font: FontFace) -> FontFaceSet: ...
    def check(self, __font: str, __text: str = ...) -> bool: ...
    def clear(self) -> None: ...
    def delete(self, __font: FontFace) -> bool: ...
    def load(self, __font: str, __text: str = ...) -> Promise[builtins.list[FontFace]]: ...
    ready: Promise[FontFaceSet]
    status: str
    def __iter__(self) -> Iterator[FontFace]: ...

class FormData:
    prototype: Self
    def __init__(self, __form: HTMLFormElement = ..., __submitter: HTMLElement | None = ...) -> None: ...
    @overload
    def append(self, __name: str, __value: str) -> None: ...
    @overload
    def append(self, __name: str, __blobValue: Blob, __filename: str = ...) -> None: ...
    def delete(self, __name: str) -> None: ...
    def get(self, __name: str) -> File | str | None: ...
    def getAll(self, __name: str) -> builtins.list[File | str]: ...
    def has(self, __name: str) -> bool: ...
    @overload
    def set(self, __name: str, __value: str) -> None: ...
    @overload
    def set(self, __name: str, __blobValue: Blob, __filename: str = ...) -> None: ...

class GPUCanvasContext:
    prototype: Self

class GroupEffect:
    prototype: Self
    def __init__(self, __children: Sequence[AnimationEffect] | None, __timing: float | Mapping[str, object] = ...) -> None: ...
    def append(self, *__effects: AnimationEffect) -> None: ...
    children: AnimationNodeList

class HTMLAllCollection:
    prototype: Self
    def item(self, __nameOrIndex: str = ...) -> HTMLCollection | Element | None: ...
    length: int
    def __iter__(self) -> Iterator[Element]: ...

class HTMLCanvasElement(HTMLElement):
    def __init__(self) -> None: ...
    def getContext(self, __contextId: str, __options: object = ...) -> CanvasRenderingContext2D | ImageBitmapRenderingContext | WebGLRenderingContext | WebGL2RenderingContext | GPUCanvasContext | None: ...
    height: int
    def toDataURL(self, __type: str = ..., __quality: object = ...) -> str: ...
    width: int

class HTMLCollection:
    prototype: Self
    def item(self, __index: int) -> Element | None: ...
    length: int
    def __iter__(self) -> Iterator[Element]: ...

class HTMLDataListElement(HTMLElement):
    def __init__(self) -> None: ...
    options: HTMLCollection

class HTMLElement(Element):
    def __init__(self) -> None: ...
    def blur(self) -> None: ...
    def click(self) -> None: ...
    def focus(self, __options: Mapping[str, object] = ...) -> None: ...
    hidden: bool | float | str | None
    inert: bool
    innerText: str
    offsetHeight: int
    offsetWidth: int
    onclick: Callable[..., object] | None
    onerror: Callable[..., object] | None
    onload: Callable[..., object] | None
    style: CSSStyleProperties
    title: str

class HTMLFormControlsCollection(HTMLCollection):
    ...

class HTMLFormElement(HTMLElement):
    def __init__(self) -> None: ...
    elements: HTMLFormControlsCollection
    length: int
    method: str
    name: str
    def reset(self) -> None: ...
    target: str
    def __iter__(self) -> Iterator[Element]: ...

class HTMLHeadElement(HTMLElement):
    def __init__(self) -> None: ...

class HTMLIFrameElement(HTMLElement):
    def __init__(self) -> None: ...
    contentDocument: Document | None
    contentWindow: Window | None
    height: str
    name: str
    src: str
    width: str

class HTMLImageElement(HTMLElement):
    def __init__(self) -> None: ...
    border: str
    complete: bool
    def decode(self) -> Promise[None]: ...
    height: int
    name: str
    naturalHeight: int
    naturalWidth: int
    src: str
    width: int
    x: int
    y: int

class HTMLInputElement(HTMLElement):
    def __init__(self) -> None: ...
    accept: str
    checked: bool
    disabled: bool
    files: FileList | None
    form: HTMLFormElement | None
    height: int
    labels: NodeList | None
    list: HTMLDataListElement | None
    name: str
    readOnly: bool
    def select(self) -> None: ...
    size: int
    src: str
    type: str
    value: str
    width: int

class HTMLLabelElement(HTMLElement):
    def __init__(self) -> None: ...
    control: HTMLElement | None
    form: HTMLFormElement | None

class HTMLMediaElement(HTMLElement):
    currentTime: float
    duration: float
    ended: bool
    error: MediaError | None
    def load(self) -> None: ...
    muted: bool
    def pause(self) -> None: ...
    paused: bool
    playbackRate: float
    readyState: int
    seeking: bool
    src: str

class HTMLMeterElement(HTMLElement):
    def __init__(self) -> None: ...
    labels: NodeList
    value: float

class HTMLOListElement(HTMLElement):
    def __init__(self) -> None: ...
    start: int
    type: str

class HTMLOptGroupElement(HTMLElement):
    def __init__(self) -> None: ...
    disabled: bool
    label: str

class HTMLOptionElement(HTMLElement):
    def __init__(self) -> None: ...
    disabled: bool
    form: HTMLFormElement | None
    index: int
    label: str
    selected: bool
    text: str
    value: str

class HTMLOptionsCollection(HTMLCollection):
    def add(self, __element: HTMLOptionElement | HTMLOptGroupElement, __before: HTMLElement | int | None = ...) -> None: ...
    length: int
    def remove(self, __index: int) -> None: ...

class HTMLScriptElement(HTMLElement):
    def __init__(self) -> None: ...
    src: str
    @staticmethod
    def supports(__type: str) -> bool: ...
    text: str
    type: str

class HTMLSelectElement(HTMLElement):
    def __init__(self) -> None: ...
    def add(self, __element: HTMLOptionElement | HTMLOptGroupElement, __before: HTMLElement | int | None = ...) -> None: ...
    disabled: bool
    form: HTMLFormElement | None
    def item(self, __index: int) -> HTMLOptionElement | None: ...
    labels: NodeList
    length: int
    name: str
    options: HTMLOptionsCollection
    @overload
    def remove(self) -> None: ...
    @overload
    def remove(self, __index: int) -> None: ...
    selectedOptions: HTMLCollection
    size: int
    type: str
    value: str
    def __iter__(self) -> Iterator[HTMLOptionElement]: ...

class HTMLSlotElement(HTMLElement):
    def __init__(self) -> None: ...
    def assignedElements(self, __options: Mapping[str, object] = ...) -> builtins.list[Element]: ...
    def assignedNodes(self, __options: Mapping[str, object] = ...) -> builtins.list[Node]: ...
    name: str

class HTMLStyleElement(HTMLElement):
    def __init__(self) -> None: ...
    disabled: bool
    media: str
    type: str

class HTMLTableElement(HTMLElement):
    def __init__(self) -> None: ...
    border: str
    frame: str
    rows: HTMLCollection
    rules: str
    width: str

class HTMLUnknownElement(HTMLElement):
    ...

class Headers:
    prototype: Self
    def __init__(self, __init: Sequence[Sequence[str]] | object = ...) -> None: ...
    def append(self, __name: str, __value: str) -> None: ...
    def delete(self, __name: str) -> None: ...
    def get(self, __name: str) -> str | None: ...
    def has(self, __name: str) -> bool: ...
    def set(self, __name: str, __value: str) -> None: ...

class History:
    prototype: Self
    def go(self, __delta: int = ...) -> None: ...
    length: int
    def replaceState(self, __data: object, __unused: str, __url: str | None = ...) -> None: ...
    state: object

class IDBCursor:
    prototype: Self
    def advance(self, __count: int) -> None: ...
    def delete(self) -> IDBRequest: ...
    key: object
    request: IDBRequest
    source: IDBObjectStore | IDBIndex
    def update(self, __value: object) -> IDBRequest: ...

class IDBDatabase(EventTarget):
    def close(self) -> None: ...
    def createObjectStore(self, __name: str, __options: Mapping[str, object] = ...) -> IDBObjectStore: ...
    name: str
    objectStoreNames: DOMStringList
    onerror: Callable[..., object] | None
    def transaction(self, __storeNames: str | Sequence[str], __mode: str = ..., __options: Mapping[str, object] = ...) -> IDBTransaction: ...
    version: int

class IDBDatabaseInfo:
    name: str
    version: int

class IDBFactory:
    prototype: Self
    def databases(self) -> Promise[builtins.list[IDBDatabaseInfo]]: ...
    def deleteDatabase(self, __name: str) -> IDBOpenDBRequest: ...
    def open(self, __name: str, __version: int = ...) -> IDBOpenDBRequest: ...

class IDBIndex:
    prototype: Self
    def count(self, __query: object = ...) -> IDBRequest: ...
    def get(self, __query: object) -> IDBRequest: ...
    def getAll(self, __queryOrOptions: object = ..., __count: int = ...) -> IDBRequest: ...
    def getAllKeys(self, __queryOrOptions: object = ..., __count: int = ...) -> IDBRequest: ...
    keyPath: object
    multiEntry: bool
    name: str
    objectStore: IDBObjectStore
    unique: bool

class IDBObjectStore:
    prototype: Self
    def add(self, __value: object, __key: object = ...) -> IDBRequest: ...
    autoIncrement: bool
    def clear(self) -> IDBRequest: ...
    def count(self, __query: object = ...) -> IDBRequest: ...
    def createIndex(self, __name: str, __keyPath: str | Sequence[str], __options: Mapping[str, object] = ...) -> IDBIndex: ...
    def delete(self, __query: object) -> IDBRequest: ...
    def get(self, __query: object) -> IDBRequest: ...
    def getAll(self, __queryOrOptions: object = ..., __count: int = ...) -> IDBRequest: ...
    def getAllKeys(self, __queryOrOptions: object = ..., __count: int = ...) -> IDBRequest: ...
    def index(self, __name: str) -> IDBIndex: ...
    indexNames: DOMStringList
    keyPath: object
    name: str
    def put(self, __value: object, __key: object = ...) -> IDBRequest: ...
    transaction: IDBTransaction

class IDBOpenDBRequest(IDBRequest):
    onupgradeneeded: Callable[..., object] | None

class IDBRequest(EventTarget):
    error: DOMException | None
    onerror: Callable[..., object] | None
    onsuccess: Callable[..., object] | None
    readyState: str
    result: object
    source: IDBObjectStore | IDBIndex | IDBCursor | None
    transaction: IDBTransaction | None

class IDBTransaction(EventTarget):
    def abort(self) -> None: ...
    def commit(self) -> None: ...
    error: DOMException | None
    def objectStore(self, __name: str) -> IDBObjectStore: ...
    objectStoreNames: DOMStringList
    onerror: Callable[..., object] | None

class ImageBitmapRenderingContext:
    prototype: Self

class ImageData:
    prototype: Self
    @overload
    def __init__(self, __sw: int, __sh: int, __settings: Mapping[str, object] = ...) -> None: ...
    @overload
    def __init__(self, __data: object, __sw: int, __sh: int = ..., __settings: Mapping[str, object] = ...) -> None: ...
    data: object
    height: int
    width: int

class Ink:
    prototype: Self

class IntersectionObserver:
    prototype: Self
    def __init__(self, __callback: Callable[..., object], __options: Mapping[str, object] = ...) -> None: ...
    def disconnect(self) -> None: ...
    def observe(self, __target: Element) -> None: ...
    root: Element | Document | None
    def takeRecords(self) -> builtins.list[IntersectionObserverEntry]: ...

class IntersectionObserverEntry:
    prototype: Self
    def __init__(self, __intersectionObserverEntryInit: Mapping[str, object]) -> None: ...
    isIntersecting: bool
    target: Element

class Keyboard(EventTarget):
    ...

class KeyboardEvent(UIEvent):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    code: str
    ctrlKey: bool
    key: str
    location: int
    metaKey: bool
    shiftKey: bool

class KeyframeEffect(AnimationEffect):
    @overload
    def __init__(self, __target: Element | None, __keyframes: object | None, __options: float | Mapping[str, object] = ...) -> None: ...
    @overload
    def __init__(self, __source: KeyframeEffect) -> None: ...
    def getKeyframes(self) -> builtins.list[object]: ...
    pseudoElement: str | None
    target: Element | None

class Location:
    prototype: Self
    hash: str
    host: str
    href: str
    origin: str
    pathname: str
    port: str
    protocol: str
    def reload(self) -> None: ...
    def replace(self, __url: str) -> None: ...
    search: str

class MediaError:
    prototype: Self
    code: int
    message: str

class MediaList:
    prototype: Self
    def item(self, __index: int) -> str | None: ...
    length: int
    mediaText: str
    def __iter__(self) -> Iterator[str]: ...

class MediaQueryList(EventTarget):
    matches: bool
    media: str

class MessageEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    data: object
    origin: str
    source: Window | MessagePort | ServiceWorker | None

class MessagePort(EventTarget):
    def close(self) -> None: ...
    @overload
    def postMessage(self, __message: object, __transfer: Sequence[object]) -> None: ...
    @overload
    def postMessage(self, __message: object, __options: Mapping[str, object] = ...) -> None: ...
    def start(self) -> None: ...

class ModelContext(EventTarget):
    def registerTool(self, __tool: Mapping[str, object], __options: Mapping[str, object] = ...) -> Promise[None]: ...

class MouseEvent(UIEvent):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    button: int
    clientX: int
    clientY: int
    ctrlKey: bool
    metaKey: bool
    offsetX: float
    offsetY: float
    relatedTarget: EventTarget | None
    shiftKey: bool
    x: float
    y: float

class MutationObserver:
    prototype: Self
    def __init__(self, __callback: Callable[..., object]) -> None: ...
    def disconnect(self) -> None: ...
    def observe(self, __target: Node, __options: Mapping[str, object] = ...) -> None: ...
    def takeRecords(self) -> builtins.list[MutationRecord]: ...

class MutationRecord:
    prototype: Self
    addedNodes: NodeList
    removedNodes: NodeList
    target: Node
    type: str

class NamedNodeMap:
    prototype: Self
    def item(self, __index: int) -> Attr | None: ...
    length: int
    def __iter__(self) -> Iterator[Attr]: ...

class NavigateEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object]) -> None: ...
    destination: NavigationDestination
    downloadRequest: str | None
    navigationType: str
    signal: AbortSignal
    userInitiated: bool

class Navigation(EventTarget):
    def entries(self) -> builtins.list[NavigationHistoryEntry]: ...
    def reload(self, __options: Mapping[str, object] = ...) -> NavigationResult: ...

class NavigationDestination:
    prototype: Self
    id: str
    index: int
    key: str
    sameDocument: bool
    url: str

class NavigationHistoryEntry(EventTarget):
    id: str
    index: int
    key: str
    sameDocument: bool
    url: str | None

class NavigationResult:
    ...

class Navigator:
    prototype: Self
    clipboard: Clipboard
    ink: Ink
    @overload
    def install(self) -> Promise[WebInstallResult]: ...
    @overload
    def install(self, __options: Mapping[str, object]) -> Promise[WebInstallResult]: ...
    keyboard: Keyboard
    platform: str
    serviceWorker: ServiceWorkerContainer
    storage: StorageManager
    storageBuckets: StorageBucketManager
    userAgent: str

class Node(EventTarget):
    baseURI: str
    childNodes: NodeList
    def cloneNode(self, __subtree: bool = ...) -> Node: ...
    def contains(self, __other: Node | None) -> bool: ...
    def getRootNode(self, __options: Mapping[str, object] = ...) -> Node: ...
    def hasChildNodes(self) -> bool: ...
    isConnected: bool
    nodeType: int
    nodeValue: str | None
    def normalize(self) -> None: ...
    ownerDocument: Document | None
    parentElement: Element | None
    parentNode: Node | None
    textContent: str | None

class NodeList:
    prototype: Self
    def item(self, __index: int) -> Node | None: ...
    length: int
    def __iter__(self) -> Iterator[Node]: ...

class Path2D:
    prototype: Self
    def __init__(self, __path: Path2D | str = ...) -> None: ...

class Performance(EventTarget):
    def getEntries(self) -> builtins.list[PerformanceEntry]: ...
    def mark(self, __markName: str, __markOptions: Mapping[str, object] = ...) -> PerformanceMark: ...
    navigation: PerformanceNavigation
    def now(self) -> float: ...
    def toJSON(self) -> object: ...

class PerformanceEntry:
    prototype: Self
    duration: float
    id: int
    name: str
    def toJSON(self) -> object: ...

class PerformanceMark(PerformanceEntry):
    def __init__(self, __markName: str, __markOptions: Mapping[str, object] = ...) -> None: ...
    detail: object

class PerformanceNavigation:
    prototype: Self
    def toJSON(self) -> object: ...
    type: int

class PerformanceObserver:
    prototype: Self
    def __init__(self, __callback: Callable[..., object]) -> None: ...
    def disconnect(self) -> None: ...
    def observe(self, __options: Mapping[str, object] = ...) -> None: ...
    def takeRecords(self) -> builtins.list[PerformanceEntry]: ...

class PerformanceObserverEntryList:
    prototype: Self
    def getEntries(self) -> builtins.list[PerformanceEntry]: ...

class PerformanceResourceTiming(PerformanceEntry):
    initiatorType: str
    responseStatus: int
    def toJSON(self) -> object: ...

class ProcessingInstruction(CharacterData):
    def __init__(self, __target: str, __data: str = ...) -> None: ...
    def getAttribute(self, __name: str) -> str | None: ...
    def getAttributeNames(self) -> builtins.list[str]: ...
    def hasAttribute(self, __name: str) -> bool: ...
    def removeAttribute(self, __name: str) -> None: ...
    def setAttribute(self, __name: str, __value: str) -> None: ...
    target: str
    def toggleAttribute(self, __name: str, __force: bool = ...) -> bool: ...

class PromiseRejectionEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object]) -> None: ...
    promise: object
    reason: object

class Range(AbstractRange):
    def __init__(self) -> None: ...
    def getBoundingClientRect(self) -> DOMRect: ...
    def getClientRects(self) -> DOMRectList: ...
    def selectNodeContents(self, __node: Node) -> None: ...
    def setEndAfter(self, __node: Node) -> None: ...
    def setStartBefore(self, __node: Node) -> None: ...

class ReadableStream:
    prototype: Self
    def __init__(self, __underlyingSource: object = ..., __strategy: Mapping[str, object] = ...) -> None: ...

class ReadableStreamDefaultReader:
    prototype: Self
    def __init__(self, __stream: ReadableStream) -> None: ...
    def read(self) -> Promise[ReadableStreamReadResult]: ...

class ReadableStreamReadResult:
    value: object

class Request:
    prototype: Self
    def __init__(self, __input: Request | str, __init: Mapping[str, object] = ...) -> None: ...
    def arrayBuffer(self) -> Promise[object]: ...
    body: ReadableStream | None
    destination: str
    headers: Headers
    def json(self) -> Promise[object]: ...
    method: str
    signal: AbortSignal
    def text(self) -> Promise[str]: ...
    url: str

class Response:
    prototype: Self
    def __init__(self, __body: ReadableStream | Blob | object | FormData | URLSearchParams | str | None = ..., __init: Mapping[str, object] = ...) -> None: ...
    def arrayBuffer(self) -> Promise[object]: ...
    body: ReadableStream | None
    @staticmethod
    def error() -> Response: ...
    headers: Headers
    def json(self) -> Promise[object]: ...
    ok: bool
    status: int
    def text(self) -> Promise[str]: ...
    type: str
    url: str

class SVGAnimatedLength:
    prototype: Self

class SVGAnimatedString:
    prototype: Self

class SVGElement(Element):
    def blur(self) -> None: ...
    className: SVGAnimatedString
    def focus(self, __options: Mapping[str, object] = ...) -> None: ...
    onclick: Callable[..., object] | None
    onerror: Callable[..., object] | None
    onload: Callable[..., object] | None
    style: CSSStyleProperties

class SVGGraphicsElement(SVGElement):
    ...

class SVGSVGElement(SVGGraphicsElement):
    def getCurrentTime(self) -> float: ...
    def getElementById(self, __elementId: str) -> Element | None: ...
    height: SVGAnimatedLength
    def pauseAnimations(self) -> None: ...
    def setCurrentTime(self, __seconds: float) -> None: ...
    width: SVGAnimatedLength
    x: SVGAnimatedLength
    y: SVGAnimatedLength

class Screen:
    prototype: Self
    height: int
    width: int

class ServiceWorker(EventTarget):
    onerror: Callable[..., object] | None
    @overload
    def postMessage(self, __message: object, __transfer: Sequence[object]) -> None: ...
    @overload
    def postMessage(self, __message: object, __options: Mapping[str, object] = ...) -> None: ...
    state: str

class ServiceWorkerContainer(EventTarget):
    ready: Promise[ServiceWorkerRegistration]
    def register(self, __scriptURL: str, __options: Mapping[str, object] = ...) -> Promise[ServiceWorkerRegistration]: ...

class ServiceWorkerRegistration(EventTarget):
    active: ServiceWorker | None
    cookies: CookieStoreManager
    index: ContentIndex
    sync: SyncManager
    def update(self) -> Promise[ServiceWorkerRegistration]: ...

class ShadowRoot(DocumentFragment):
    activeElement: Element | None
    adoptedStyleSheets: builtins.list[CSSStyleSheet]
    delegatesFocus: bool
    def getAnimations(self) -> builtins.list[Animation]: ...
    host: Element
    innerHTML: str
    styleSheets: StyleSheetList

class Storage:
    prototype: Self
    def clear(self) -> None: ...
    def getItem(self, __key: str) -> str | None: ...
    def key(self, __index: int) -> str | None: ...
    length: int
    def removeItem(self, __key: str) -> None: ...
    def setItem(self, __key: str, __value: str) -> None: ...

class StorageBucket:
    prototype: Self
    caches: CacheStorage
    def getDirectory(self) -> Promise[FileSystemDirectoryHandle]: ...
    indexedDB: IDBFactory
    name: str

class StorageBucketManager:
    prototype: Self
    def delete(self, __name: str) -> Promise[None]: ...
    def keys(self) -> Promise[builtins.list[str]]: ...
    def open(self, __name: str, __options: Mapping[str, object] = ...) -> Promise[StorageBucket]: ...

class StorageManager:
    prototype: Self
    def getDirectory(self) -> Promise[FileSystemDirectoryHandle]: ...

class StylePropertyMapReadOnly:
    prototype: Self
    def get(self, __property: str) -> None | CSSStyleValue: ...
    def getAll(self, __property: str) -> builtins.list[CSSStyleValue]: ...
    def has(self, __property: str) -> bool: ...
    size: int

class StyleSheet:
    prototype: Self
    disabled: bool
    href: str | None
    media: MediaList
    ownerNode: Element | ProcessingInstruction | None
    parentStyleSheet: CSSStyleSheet | None
    title: str | None
    type: str

class StyleSheetList:
    prototype: Self
    def item(self, __index: int) -> CSSStyleSheet | None: ...
    length: int
    def __iter__(self) -> Iterator[CSSStyleSheet]: ...

class SubmitEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    submitter: HTMLElement | None

class SubtleCrypto:
    prototype: Self
    def digest(self, __algorithm: object | str, __data: object) -> Promise[object]: ...
    @overload
    @staticmethod
    def supports(__operation: str, __algorithm: object | str, __length: int | None = ...) -> bool: ...
    @overload
    @staticmethod
    def supports(__operation: str, __algorithm: object | str, __additionalAlgorithm: object | str) -> bool: ...

class SyncManager:
    prototype: Self
    def register(self, __tag: str) -> Promise[None]: ...

class Text(CharacterData):
    def __init__(self, __data: str = ...) -> None: ...
    assignedSlot: HTMLSlotElement | None

class TextDecoder:
    prototype: Self
    def __init__(self, __label: str = ..., __options: Mapping[str, object] = ...) -> None: ...
    def decode(self, __input: object = ..., __options: Mapping[str, object] = ...) -> str: ...

class TextEncoder:
    prototype: Self
    def __init__(self) -> None: ...
    def encode(self, __input: str = ...) -> object: ...

class UIEvent(Event):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    detail: int
    view: Window | None

class URL:
    prototype: Self
    def __init__(self, __url: str, __base: str = ...) -> None: ...
    @staticmethod
    def canParse(__url: str, __base: str = ...) -> bool: ...
    hash: str
    host: str
    href: str
    origin: str
    @staticmethod
    def parse(__url: str, __base: str = ...) -> URL | None: ...
    password: str
    pathname: str
    port: str
    protocol: str
    search: str
    searchParams: URLSearchParams
    def toJSON(self) -> str: ...
    username: str

class URLSearchParams:
    prototype: Self
    def __init__(self, __init: Sequence[Sequence[str]] | object | str = ...) -> None: ...
    def append(self, __name: str, __value: str) -> None: ...
    def delete(self, __name: str, __value: str = ...) -> None: ...
    def get(self, __name: str) -> str | None: ...
    def getAll(self, __name: str) -> builtins.list[str]: ...
    def has(self, __name: str, __value: str = ...) -> bool: ...
    def set(self, __name: str, __value: str) -> None: ...
    size: int
    def sort(self) -> None: ...

class Viewport:
    prototype: Self

class WebGL2RenderingContext:
    prototype: Self
    def clear(self, __mask: int) -> None: ...
    def finish(self) -> None: ...
    def flush(self) -> None: ...
    def viewport(self, __x: int, __y: int, __width: int, __height: int) -> None: ...

class WebGLRenderingContext:
    prototype: Self
    def clear(self, __mask: int) -> None: ...
    def finish(self) -> None: ...
    def flush(self) -> None: ...
    def viewport(self, __x: int, __y: int, __width: int, __height: int) -> None: ...

class WebInstallResult:
    ...

class WheelEvent(MouseEvent):
    def __init__(self, __type: str, __eventInitDict: Mapping[str, object] = ...) -> None: ...
    deltaX: float
    deltaY: float

class Window(EventTarget):
    def blur(self) -> None: ...
    caches: CacheStorage
    def close(self) -> None: ...
    customElements: CustomElementRegistry
    devicePixelRatio: float
    document: Document
    def focus(self) -> None: ...
    frameElement: Element | None
    def getComputedStyle(self, __elt: Element, __pseudoElt: str | None = ...) -> CSSStyleProperties: ...
    history: History
    indexedDB: IDBFactory
    innerHeight: int
    innerWidth: int
    isSecureContext: bool
    length: int
    localStorage: Storage
    location: Location
    def matchMedia(self, __query: str) -> MediaQueryList: ...
    name: str
    navigation: Navigation
    navigator: Navigator
    onclick: Callable[..., object] | None
    onerror: Callable[..., object] | None
    onload: Callable[..., object] | None
    def open(self, __url: str = ..., __target: str = ..., __features: str = ...) -> Window | None: ...
    origin: str
    parent: Window | None
    performance: Performance
    @overload
    def postMessage(self, __message: object, __targetOrigin: str, __transfer: Sequence[object] = ...) -> None: ...
    @overload
    def postMessage(self, __message: object, __options: Mapping[str, object] = ...) -> None: ...
    def reportError(self, __e: object) -> None: ...
    def restore(self) -> Promise[None]: ...
    screen: Screen
    @overload
    def scrollBy(self, __options: Mapping[str, object] = ...) -> Promise[None]: ...
    @overload
    def scrollBy(self, __x: float, __y: float) -> Promise[None]: ...
    scrollX: float
    scrollY: float
    sessionStorage: Storage
    status: str
    def stop(self) -> None: ...
    toolbar: BarProp
    top: Window | None
    viewport: Viewport
    AbortSignal: builtins.type[js_dom.AbortSignal]
    Animation: builtins.type[js_dom.Animation]
    AnimationTimeline: builtins.type[js_dom.AnimationTimeline]
    BroadcastChannel: builtins.type[js_dom.BroadcastChannel]
    CSSStyleSheet: builtins.type[js_dom.CSSStyleSheet]
    CacheStorage: builtins.type[js_dom.CacheStorage]
    CloseWatcher: builtins.type[js_dom.CloseWatcher]
    CookieStore: builtins.type[js_dom.CookieStore]
    Crypto: builtins.type[js_dom.Crypto]
    Document: builtins.type[js_dom.Document]
    Element: builtins.type[js_dom.Element]
    Event: builtins.type[js_dom.Event]
    FocusEvent: builtins.type[js_dom.FocusEvent]
    HTMLElement: builtins.type[js_dom.HTMLElement]
    HTMLUnknownElement: builtins.type[js_dom.HTMLUnknownElement]
    History: builtins.type[js_dom.History]
    IDBDatabase: builtins.type[js_dom.IDBDatabase]
    IDBFactory: builtins.type[js_dom.IDBFactory]
    MessageEvent: builtins.type[js_dom.MessageEvent]
    MouseEvent: builtins.type[js_dom.MouseEvent]
    MutationObserver: builtins.type[js_dom.MutationObserver]
    Navigator: builtins.type[js_dom.Navigator]
    Performance: builtins.type[js_dom.Performance]
    PerformanceObserver: builtins.type[js_dom.PerformanceObserver]
    ReadableStreamDefaultReader: builtins.type[js_dom.ReadableStreamDefaultReader]
    Response: builtins.type[js_dom.Response]
    SVGElement: builtins.type[js_dom.SVGElement]
    ShadowRoot: builtins.type[js_dom.ShadowRoot]
    Storage: builtins.type[js_dom.Storage]
    StorageManager: builtins.type[js_dom.StorageManager]
    URL: builtins.type[js_dom.URL]
    XMLHttpRequest: builtins.type[js_dom.XMLHttpRequest]
    console: consoleNamespace

class WritableStream:
    prototype: Self
    def __init__(self, __underlyingSink: object = ..., __strategy: Mapping[str, object] = ...) -> None: ...
    def abort(self, __reason: object = ...) -> Promise[None]: ...
    def close(self) -> Promise[None]: ...

class XMLHttpRequest(XMLHttpRequestEventTarget):
    DONE: int
    def __init__(self) -> None: ...
    def abort(self) -> None: ...
    @overload
    def open(self, __method: str, __url: str) -> None: ...
    @overload
    def open(self, __method: str, __url: str, __async: bool, __username: str | None = ..., __password: str | None = ...) -> None: ...
    readyState: int
    def send(self, __body: Document | Blob | object | FormData | URLSearchParams | str | None = ...) -> None: ...
    status: int
    timeout: int

class XMLHttpRequestEventTarget(EventTarget):
    onerror: Callable[..., object] | None
    onload: Callable[..., object] | None

class XPathResult:
    prototype: Self

class consoleNamespace:
    def clear(self) -> None: ...
    def count(self, __label: str = ...) -> None: ...
    def error(self, *__data: object) -> None: ...
    def table(self, __tabularData: object = ..., __properties: Sequence[str] = ...) -> None: ...
    def trace(self, *__data: object) -> None: ...

CSS: CSSNamespace
def clearTimeout(__id: int = ...) -> None: ...
console: consoleNamespace
crypto: Crypto
document: Document
def fetch(__input: Request | str, __init: Mapping[str, object] = ...) -> Promise[Response]: ...
isSecureContext: bool
location: Location
navigation: Navigation
navigator: Navigator
performance: Performance
def setTimeout(__handler: str | Callable[..., object], __timeout: int = ..., *__arguments: object) -> int: ...
window: Window
