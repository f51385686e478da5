package dev.wits.formats;

import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.XMLFilterImpl;

/** The JDK's XML parser, with no feature or property to set. Android's knows hardly any. */
public final class PlainSaxFactory extends SAXParserFactory {
    @Override
    public SAXParser newSAXParser() throws ParserConfigurationException, SAXException {
        XMLReader reader = new XMLFilterImpl(newDefaultInstance().newSAXParser().getXMLReader()) {
            @Override
            public void setFeature(String name, boolean value) throws SAXNotRecognizedException {
                throw new SAXNotRecognizedException(name);
            }

            @Override
            public void setProperty(String name, Object value) throws SAXNotRecognizedException {
                throw new SAXNotRecognizedException(name);
            }
        };
        return new SAXParser() {
            @Override
            public XMLReader getXMLReader() {
                return reader;
            }

            @Override
            @SuppressWarnings("deprecation") // SAXParser still demands it.
            public org.xml.sax.Parser getParser() throws SAXException {
                throw new SAXException("There is no SAX 1 parser.");
            }

            @Override
            public boolean isNamespaceAware() {
                return false;
            }

            @Override
            public boolean isValidating() {
                return false;
            }

            @Override
            public void setProperty(String name, Object value) throws SAXNotRecognizedException {
                throw new SAXNotRecognizedException(name);
            }

            @Override
            public Object getProperty(String name) throws SAXNotRecognizedException {
                throw new SAXNotRecognizedException(name);
            }
        };
    }

    @Override
    public void setFeature(String name, boolean value) throws SAXNotRecognizedException {
        throw new SAXNotRecognizedException(name);
    }

    @Override
    public boolean getFeature(String name) throws SAXNotRecognizedException {
        throw new SAXNotRecognizedException(name);
    }
}
