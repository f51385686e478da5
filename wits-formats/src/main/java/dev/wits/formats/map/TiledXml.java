package dev.wits.formats.map;

import dev.wits.formats.Source;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.XMLReader;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/** Parses Tiled's XML. Old maps name a DTD, so one may be named; but nothing outside the file is ever loaded. */
final class TiledXml extends DefaultHandler2 {
    private final Source source;
    private final int linesSkipped;
    private final Deque<Element> open = new ArrayDeque<>();
    private Locator locator = new LocatorImpl();

    private TiledXml(Source source, int linesSkipped) {
        this.source = source;
        this.linesSkipped = linesSkipped;
        open.push(new Element(source, 0, ""));
    }

    static Element parse(Source source, String text) {
        // XML allows nothing before its declaration, but a pasted file often has a blank line there.
        int start = text.indexOf('<');
        TiledXml handler = new TiledXml(
                source, (int) text.chars().limit(start).filter(c -> c == '\n').count());
        try {
            XMLReader reader =
                    SAXParserFactory.newDefaultInstance().newSAXParser().getXMLReader();
            reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
            reader.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            reader.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            reader.setProperty("http://xml.org/sax/properties/declaration-handler", handler);
            reader.setContentHandler(handler);
            reader.setErrorHandler(handler);
            reader.parse(new InputSource(new StringReader(text.substring(start))));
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

    private int line() {
        return locator.getLineNumber() + linesSkipped;
    }

    @Override
    public void setDocumentLocator(Locator locator) {
        this.locator = locator;
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        throw source.problem(
                line(), 0, "the file declares an XML entity, which Tiled never does", "remove the DOCTYPE");
    }

    @Override
    public void externalEntityDecl(String name, String publicId, String systemId) {
        internalEntityDecl(name, "");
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
    }

    @Override
    public void characters(char[] characters, int start, int length) {
        Element element = open.getFirst();
        if (holdsTiles(element) || element.tag.equals("property")) {
            element.text.append(characters, start, length);
        }
    }

    @Override
    public void endElement(String uri, String localName, String tag) {
        Element element = open.pop();
        Element parent = open.getFirst();
        if (tag.equals("tile") && holdsTiles(parent)) {
            parent.text.append(element.attributes.getOrDefault("gid", "0")).append(',');
        } else if (tag.equals("property") && parent.tag.equals("properties")) {
            if (!element.string("type").equals("class")
                    && !element.string("type").equals("list")) {
                parent.properties.put(
                        element.string("name"), element.attributes.getOrDefault("value", element.text.toString()));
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
