package dev.wits.formats.map;

import dev.wits.formats.Source;
import dev.wits.formats.internal.Text;
import dev.wits.formats.internal.TextReader;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXNotSupportedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/** Parses Tiled's XML. Old maps name a DTD, so one may be named; but nothing outside the file is ever loaded. */
final class TiledXml extends DefaultHandler {
    /**
     * Newer JDKs allow far less than 17 does, and count each escaped quote as an entity. No entity can be declared here
     * and nesting has a limit of its own, so theirs are not needed; 0 lifts one.
     */
    private static final Map<String, String> JDK_LIMITS = Map.of(
            "jdk.xml.totalEntitySizeLimit", "0",
            "jdk.xml.maxGeneralEntitySizeLimit", "0",
            "jdk.xml.entityExpansionLimit", "0",
            "jdk.xml.entityReplacementLimit", "0",
            "jdk.xml.maxElementDepth", "0",
            "jdk.xml.elementAttributeLimit", "10000");

    private final Source source;
    private final TilePacker packer;
    private final Deque<Element> open = new ArrayDeque<>();
    private final StringBuilder propertyText = new StringBuilder();
    private int linesSkipped;
    private Locator locator = new LocatorImpl();

    private TiledXml(Source source, TilePacker packer) {
        this.source = source;
        this.packer = packer;
        open.push(new Element(source, 0, ""));
    }

    static Element parse(Text file, TilePacker packer) {
        Source source = file.source();
        try (TextReader text = file.open()) {
            XmlProlog.refuseEntities(source, text);
        }
        TiledXml handler = new TiledXml(source, packer);
        try (TextReader text = file.open()) {
            // XML allows nothing before its declaration, but a pasted file often has a blank line there.
            for (int c = text.read(); c >= 0 && c != '<'; c = text.read()) {
                handler.linesSkipped += c == '\n' ? 1 : 0;
            }
            PushbackReader xml = new PushbackReader(text);
            xml.unread('<');
            XMLReader reader = newReader();
            reader.setEntityResolver((publicId, systemId) -> new InputSource(new StringReader("")));
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(xml));
        } catch (SAXParseException malformed) {
            throw source.problem(
                    malformed.getLineNumber() + handler.linesSkipped,
                    malformed.getColumnNumber(),
                    "the XML is damaged: "
                            + String.valueOf(malformed.getMessage()).replaceFirst("\\.\\s*$", ""),
                    "check that the file is not cut short, or " + Element.SAVE_AGAIN);
        } catch (SAXException | IOException | ParserConfigurationException failure) {
            throw source.problem(handler.line(), 0, "the XML is damaged: " + failure.getMessage(), Element.SAVE_AGAIN);
        }
        return handler.open.getLast().children.get(0);
    }

    /** Asks for nothing that Android's parser refuses. */
    private static XMLReader newReader() throws SAXException, ParserConfigurationException {
        XMLReader reader = SAXParserFactory.newInstance().newSAXParser().getXMLReader();
        try {
            for (Map.Entry<String, String> limit : JDK_LIMITS.entrySet()) {
                reader.setProperty(limit.getKey(), limit.getValue());
            }
        } catch (SAXNotRecognizedException | SAXNotSupportedException notTheJdks) {
            // Another parser has none of these limits to lift.
        }
        return reader;
    }

    private int line() {
        return locator.getLineNumber() + linesSkipped;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void startElement(String uri, String localName, String tag, Attributes attributes) {
        if (open.size() > Element.DEEPEST_NESTING) {
            throw source.problem(
                    line(), 0, "elements nest more than " + Element.DEEPEST_NESTING + " deep", "use fewer groups");
        }
        Element element = new Element(source, line(), tag);
        for (int i = 0; i < attributes.getLength(); i++) {
            element.attributes.put(attributes.getQName(i), attributes.getValue(i));
        }
        open.push(element);
        propertyText.setLength(0);
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        Element element = open.getFirst();
        if (holdsTiles(element)) {
            packer.write(characters, start, length);
        } else if (element.tag.equals("property")) {
            propertyText.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Element element = open.pop();
        Element parent = open.getFirst();
        if (holdsTiles(element)) {
            element.tiles = packer.take();
        }
        if (tag.equals("tile") && holdsTiles(parent)) {
            packer.write(element.attributes.getOrDefault("gid", "0"));
            packer.write(',');
        } else if (tag.equals("chunk") && (parent.tag.equals("data") || parent.tag.equals("layer"))) {
            parent.chunks.add(TileBlock.ofChunk(element));
        } else if (tag.equals("property") && parent.tag.equals("properties")) {
            if (!element.string("type").equals("class")
                    && !element.string("type").equals("list")) {
                parent.properties.put(
                        element.string("name"), element.attributes.getOrDefault("value", propertyText.toString()));
            }
        } else {
            if (tag.equals("properties")) {
                parent.properties.putAll(element.properties);
            }
            parent.children.add(element);
        }
    }

    private static boolean holdsTiles(Element element) {
        return element.tag.equals("data") || element.tag.equals("chunk");
    }
}
