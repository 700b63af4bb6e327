interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM3-3B","model":"SmolLM3-3B","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM3-3B","aliases":["SmolLM3-3B"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798679193,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":128256,"n_ctx":4096,"n_ctx_train":65536,"n_embd":2048,"n_params":3075098624,"size":1861591040,"ftype":"Q4_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      "}],"max_tokens":1,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679209,"id":"chatcmpl-MzTnyx3X1qMmMimABdnkz32lEqQk3ekS","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nI"},"logprobs":{"content":[{"id":40,"token":"I","bytes":[73],"logprob":-1.9812595844268799,"top_logprobs":[{"id":40,"token":"I","bytes":[73],"logprob":-1.9812595844268799}]}]}}],"created":1798679209,"id":"chatcmpl-MzTnyx3X1qMmMimABdnkz32lEqQk3ekS","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"length","index":0,"delta":{}}],"created":1798679209,"id":"chatcmpl-MzTnyx3X1qMmMimABdnkz32lEqQk3ekS","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679209,"id":"chatcmpl-MzTnyx3X1qMmMimABdnkz32lEqQk3ekS","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":1,"prompt_tokens":356,"total_tokens":357,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":356,"prompt_ms":15233.954,"prompt_per_token_ms":42.79200561797753,"prompt_per_second":23.36885092340439,"predicted_n":1,"predicted_ms":0.001,"predicted_per_token_ms":0.0,"predicted_per_second":0.0}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      What did you leave in old Albert''s bed that the staff have been chatting to
      all morning?\nA: I was late for the limbo contest. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679211,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.043407853692770004,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.043407853692770004}]}]}}],"created":1798679211,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" left"},"logprobs":{"content":[{"id":2163,"token":"
        left","bytes":[32,108,101,102,116],"logprob":-0.0503702387213707,"top_logprobs":[{"id":2163,"token":"
        left","bytes":[32,108,101,102,116],"logprob":-0.0503702387213707}]}]}}],"created":1798679211,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" something"},"logprobs":{"content":[{"id":2555,"token":"
        something","bytes":[32,115,111,109,101,116,104,105,110,103],"logprob":-0.734013557434082,"top_logprobs":[{"id":2555,"token":"
        something","bytes":[32,115,111,109,101,116,104,105,110,103],"logprob":-0.734013557434082}]}]}}],"created":1798679211,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.03651635721325874,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.03651635721325874}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" old"},"logprobs":{"content":[{"id":2362,"token":"
        old","bytes":[32,111,108,100],"logprob":-0.09106732904911041,"top_logprobs":[{"id":2362,"token":"
        old","bytes":[32,111,108,100],"logprob":-0.09106732904911041}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Albert"},"logprobs":{"content":[{"id":17971,"token":"
        Albert","bytes":[32,65,108,98,101,114,116],"logprob":-0.0013696389505639672,"top_logprobs":[{"id":17971,"token":"
        Albert","bytes":[32,65,108,98,101,114,116],"logprob":-0.0013696389505639672}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"},"logprobs":{"content":[{"id":596,"token":"''s","bytes":[39,115],"logprob":-0.0003104691859334707,"top_logprobs":[{"id":596,"token":"''s","bytes":[39,115],"logprob":-0.0003104691859334707}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bed"},"logprobs":{"content":[{"id":4950,"token":"
        bed","bytes":[32,98,101,100],"logprob":-0.00010967856360366568,"top_logprobs":[{"id":4950,"token":"
        bed","bytes":[32,98,101,100],"logprob":-0.00010967856360366568}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.21448223292827606,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.21448223292827606}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" something"},"logprobs":{"content":[{"id":2555,"token":"
        something","bytes":[32,115,111,109,101,116,104,105,110,103],"logprob":-1.2141103744506836,"top_logprobs":[{"id":2555,"token":"
        something","bytes":[32,115,111,109,101,116,104,105,110,103],"logprob":-1.2141103744506836}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02484319917857647,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02484319917857647}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.06474129110574722,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.06474129110574722}]}]}}],"created":1798679212,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679213,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679213,"id":"chatcmpl-isvDIsViftL0D4BrdPmuLZb8CIVqcUim","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":388,"total_tokens":401,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":44,"prompt_ms":2271.144,"prompt_per_token_ms":51.61690909090908,"prompt_per_second":19.373496352499007,"predicted_n":13,"predicted_ms":1321.745,"predicted_per_token_ms":110.14541666666666,"predicted_per_second":9.078907050906189}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I hid a lobster in the piano. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679214,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.041934508830308914,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.041934508830308914}]}]}}],"created":1798679214,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"},"logprobs":{"content":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.00597308250144124,"top_logprobs":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.00597308250144124}]}]}}],"created":1798679214,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.05707760155200958,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.05707760155200958}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"},"logprobs":{"content":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.0004510108265094459,"top_logprobs":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.0004510108265094459}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.05497019737958908,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.05497019737958908}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0024914757814258337,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0024914757814258337}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"},"logprobs":{"content":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.0007801714236848056,"top_logprobs":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.0007801714236848056}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012983439490199089,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012983439490199089}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.03017895296216011,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.03017895296216011}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"},"logprobs":{"content":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.5448252558708191,"top_logprobs":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.5448252558708191}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0050789727829396725,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0050789727829396725}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" animal"},"logprobs":{"content":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.0765146017074585,"top_logprobs":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.0765146017074585}]}]}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679215,"id":"chatcmpl-nI9buzPQ7Q2pTmhxwq1o0Z8ZYVb58eJw","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":366,"total_tokens":379,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":22,"prompt_ms":1349.812,"prompt_per_token_ms":61.355090909090904,"prompt_per_second":16.298566022527584,"predicted_n":13,"predicted_ms":1085.223,"predicted_per_token_ms":90.43525,"predicted_per_second":11.057635158856751}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I sold my shoes to a magician. True story. Ask anyone. Bad night."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679217,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008022334426641464,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008022334426641464}]}]}}],"created":1798679217,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"},"logprobs":{"content":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0018024585442617536,"top_logprobs":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0018024585442617536}]}]}}],"created":1798679217,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"},"logprobs":{"content":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.02362125553190708,"top_logprobs":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.02362125553190708}]}]}}],"created":1798679217,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"},"logprobs":{"content":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.00019295884703751653,"top_logprobs":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.00019295884703751653}]}]}}],"created":1798679217,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008634003810584545,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008634003810584545}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.002786103170365095,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.002786103170365095}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002686742227524519,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002686742227524519}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05771075189113617,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05771075189113617}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11255727708339691,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11255727708339691}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.03245854377746582,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.03245854377746582}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004142627585679293,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004142627585679293}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"},"logprobs":{"content":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.003318983595818281,"top_logprobs":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.003318983595818281}]}]}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679218,"id":"chatcmpl-64agYQCCdu20D9AYDdcpEPWR5Vd4kmvO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":372,"total_tokens":385,"prompt_tokens_details":{"cached_tokens":347}},"timings":{"cache_n":347,"prompt_n":25,"prompt_ms":1426.238,"prompt_per_token_ms":57.04952,"prompt_per_second":17.52863126631039,"predicted_n":13,"predicted_ms":1081.617,"predicted_per_token_ms":90.13475,"predicted_per_second":11.094500178898816}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      Old Albert weighs as much as a piano, so who did you talk into carrying him?\nA:
      I lost a fight with the chocolate fountain. True story. Ask anyone. Bad night."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.26185932755470276,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.26185932755470276}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" talked"},"logprobs":{"content":[{"id":15243,"token":"
        talked","bytes":[32,116,97,108,107,101,100],"logprob":-0.30883288383483887,"top_logprobs":[{"id":15243,"token":"
        talked","bytes":[32,116,97,108,107,101,100],"logprob":-0.30883288383483887}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Old"},"logprobs":{"content":[{"id":10846,"token":"
        Old","bytes":[32,79,108,100],"logprob":-1.1590126752853394,"top_logprobs":[{"id":10846,"token":"
        Old","bytes":[32,79,108,100],"logprob":-1.1590126752853394}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Albert"},"logprobs":{"content":[{"id":17971,"token":"
        Albert","bytes":[32,65,108,98,101,114,116],"logprob":-5.4241696489043534e-05,"top_logprobs":[{"id":17971,"token":"
        Albert","bytes":[32,65,108,98,101,114,116],"logprob":-5.4241696489043534e-05}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"},"logprobs":{"content":[{"id":1139,"token":"
        into","bytes":[32,105,110,116,111],"logprob":-0.24789874255657196,"top_logprobs":[{"id":1139,"token":"
        into","bytes":[32,105,110,116,111],"logprob":-0.24789874255657196}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" being"},"logprobs":{"content":[{"id":1694,"token":"
        being","bytes":[32,98,101,105,110,103],"logprob":-0.5209071040153503,"top_logprobs":[{"id":1694,"token":"
        being","bytes":[32,98,101,105,110,103],"logprob":-0.5209071040153503}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" carried"},"logprobs":{"content":[{"id":11953,"token":"
        carried","bytes":[32,99,97,114,114,105,101,100],"logprob":-7.450857810908929e-05,"top_logprobs":[{"id":11953,"token":"
        carried","bytes":[32,99,97,114,114,105,101,100],"logprob":-7.450857810908929e-05}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" by"},"logprobs":{"content":[{"id":555,"token":"
        by","bytes":[32,98,121],"logprob":-0.23324386775493622,"top_logprobs":[{"id":555,"token":"
        by","bytes":[32,98,121],"logprob":-0.23324386775493622}]}]}}],"created":1798679221,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.29303041100502014,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.29303041100502014}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chocolate"},"logprobs":{"content":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.003369817277416587,"top_logprobs":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.003369817277416587}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fountain"},"logprobs":{"content":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-0.0005123735754750669,"top_logprobs":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-0.0005123735754750669}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.03277580812573433,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.03277580812573433}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08605765551328659,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08605765551328659}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" chocolate"},"logprobs":{"content":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.0005209014052525163,"top_logprobs":[{"id":18414,"token":"
        chocolate","bytes":[32,99,104,111,99,111,108,97,116,101],"logprob":-0.0005209014052525163}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" fountain"},"logprobs":{"content":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-8.225779311032966e-05,"top_logprobs":[{"id":57713,"token":"
        fountain","bytes":[32,102,111,117,110,116,97,105,110],"logprob":-8.225779311032966e-05}]}]}}],"created":1798679222,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005321130156517029,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005321130156517029}]}]}}],"created":1798679223,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.2219848930835724,"top_logprobs":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.2219848930835724}]}]}}],"created":1798679223,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679223,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679223,"id":"chatcmpl-I505RTI6qbBjYi1BUb8Pe0vdOhBE41Pg","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":393,"total_tokens":411,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":49,"prompt_ms":2391.526,"prompt_per_token_ms":48.80665306122449,"prompt_per_second":20.48900994595083,"predicted_n":18,"predicted_ms":1935.824,"predicted_per_token_ms":113.872,"predicted_per_second":8.781790080089927}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I woke up in a wedding dress. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679224,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.015383847989141941,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.015383847989141941}]}]}}],"created":1798679224,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" woke"},"logprobs":{"content":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.043177682906389236,"top_logprobs":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.043177682906389236}]}]}}],"created":1798679224,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"},"logprobs":{"content":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.00031762398430146277,"top_logprobs":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.00031762398430146277}]}]}}],"created":1798679224,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04647032916545868,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04647032916545868}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0012509298976510763,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0012509298976510763}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.00026354685542173684,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.00026354685542173684}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002205018827226013,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002205018827226013}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012263262644410133,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.012263262644410133}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.420396089553833,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.420396089553833}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0017863961402326822,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0017863961402326822}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002841757086571306,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0002841757086571306}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0007836312288418412,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0007836312288418412}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.7082682847976685,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.7082682847976685}]}]}}],"created":1798679225,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679226,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679226,"id":"chatcmpl-oyeXFWDfFQiBCMrKpkWfJ6rFs9E75z5a","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":366,"total_tokens":380,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":22,"prompt_ms":1164.691,"prompt_per_token_ms":52.9405,"prompt_per_second":18.88913024999764,"predicted_n":14,"predicted_ms":1369.189,"predicted_per_token_ms":105.32223076923077,"predicted_per_second":9.494671663298492}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      Tony was alone in the engine room. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nTony"},"logprobs":{"content":[{"id":58834,"token":"Tony","bytes":[84,111,110,121],"logprob":-0.013891416601836681,"top_logprobs":[{"id":58834,"token":"Tony","bytes":[84,111,110,121],"logprob":-0.013891416601836681}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" was"},"logprobs":{"content":[{"id":574,"token":"
        was","bytes":[32,119,97,115],"logprob":-0.0656338781118393,"top_logprobs":[{"id":574,"token":"
        was","bytes":[32,119,97,115],"logprob":-0.0656338781118393}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" alone"},"logprobs":{"content":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.03356534242630005,"top_logprobs":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.03356534242630005}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.00904086884111166,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.00904086884111166}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0005073642241768539,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0005073642241768539}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.00031655075144954026,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.00031655075144954026}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.0001895011228043586,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.0001895011228043586}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.015124031342566013,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.015124031342566013}]}]}}],"created":1798679227,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.6336581707000732,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.6336581707000732}]}]}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.002950247609987855,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.002950247609987855}]}]}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00011087078746641055,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00011087078746641055}]}]}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.00044349729432724416,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.00044349729432724416}]}]}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.12532939016819,"top_logprobs":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.12532939016819}]}]}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679228,"id":"chatcmpl-qFEEbK9ZMpomBV7p5eqZtfyg62uPTHOM","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":366,"total_tokens":380,"prompt_tokens_details":{"cached_tokens":346}},"timings":{"cache_n":346,"prompt_n":20,"prompt_ms":987.786,"prompt_per_token_ms":49.3893,"prompt_per_second":20.24730052865702,"predicted_n":14,"predicted_ms":1269.824,"predicted_per_token_ms":97.67876923076923,"predicted_per_second":10.237639231893553}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      Where did you take old Albert to be waxed, buffed and rolled in glitter?\nA:
      I hid a lobster in the piano. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.09285624325275421,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.09285624325275421}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" hid"},"logprobs":{"content":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.661124050617218,"top_logprobs":[{"id":31894,"token":"
        hid","bytes":[32,104,105,100],"logprob":-0.661124050617218}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0557807981967926,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0557807981967926}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"},"logprobs":{"content":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.0004592996556311846,"top_logprobs":[{"id":80815,"token":"
        lobster","bytes":[32,108,111,98,115,116,101,114],"logprob":-0.0004592996556311846}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.14869967103004456,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.14869967103004456}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.005691721569746733,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.005691721569746733}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"},"logprobs":{"content":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.004072722978889942,"top_logprobs":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.004072722978889942}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.04984884336590767,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.04984884336590767}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.037715669721364975,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.037715669721364975}]}]}}],"created":1798679231,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" piano"},"logprobs":{"content":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.44152963161468506,"top_logprobs":[{"id":27374,"token":"
        piano","bytes":[32,112,105,97,110,111],"logprob":-0.44152963161468506}]}]}}],"created":1798679232,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0006998842000029981,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0006998842000029981}]}]}}],"created":1798679232,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.23163966834545135,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.23163966834545135}]}]}}],"created":1798679232,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679232,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679232,"id":"chatcmpl-WkKnCAWiCnpp82HnBAqCTnZ58cAHVwUK","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":386,"total_tokens":399,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":42,"prompt_ms":2329.72,"prompt_per_token_ms":55.46952380952381,"prompt_per_second":18.027917517984996,"predicted_n":13,"predicted_ms":1287.936,"predicted_per_token_ms":107.32799999999999,"predicted_per_second":9.317233154442459}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I sold my shoes to a magician. True story. Ask anyone. Bad night."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679234,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008022334426641464,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.008022334426641464}]}]}}],"created":1798679234,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"},"logprobs":{"content":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0018024585442617536,"top_logprobs":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.0018024585442617536}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"},"logprobs":{"content":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.02362125553190708,"top_logprobs":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.02362125553190708}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"},"logprobs":{"content":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.00019295884703751653,"top_logprobs":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.00019295884703751653}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008634003810584545,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008634003810584545}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.002786103170365095,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.002786103170365095}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002686742227524519,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002686742227524519}]}]}}],"created":1798679235,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05771075189113617,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05771075189113617}]}]}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11255727708339691,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11255727708339691}]}]}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.03245854377746582,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.03245854377746582}]}]}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004142627585679293,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.004142627585679293}]}]}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"},"logprobs":{"content":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.003318983595818281,"top_logprobs":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.003318983595818281}]}]}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679236,"id":"chatcmpl-oehF5ai04ggyDjoDSj22evlmeH0xDiIc","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":372,"total_tokens":385,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":28,"prompt_ms":2273.996,"prompt_per_token_ms":81.21414285714286,"prompt_per_second":12.31312632036292,"predicted_n":13,"predicted_ms":1787.563,"predicted_per_token_ms":148.96358333333333,"predicted_per_second":6.713050113478518}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I had a harpoon in a golf bag. True story."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.02401106432080269,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.02401106432080269}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" had"},"logprobs":{"content":[{"id":1047,"token":"
        had","bytes":[32,104,97,100],"logprob":-0.04444228112697601,"top_logprobs":[{"id":1047,"token":"
        had","bytes":[32,104,97,100],"logprob":-0.04444228112697601}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0017115807859227061,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0017115807859227061}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" har"},"logprobs":{"content":[{"id":4960,"token":"
        har","bytes":[32,104,97,114],"logprob":-0.005642208270728588,"top_logprobs":[{"id":4960,"token":"
        har","bytes":[32,104,97,114],"logprob":-0.005642208270728588}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"poon"},"logprobs":{"content":[{"id":33076,"token":"poon","bytes":[112,111,111,110],"logprob":-8.463895028398838e-06,"top_logprobs":[{"id":33076,"token":"poon","bytes":[112,111,111,110],"logprob":-8.463895028398838e-06}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.03102349117398262,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.03102349117398262}]}]}}],"created":1798679238,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.007400710601359606,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.007400710601359606}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"},"logprobs":{"content":[{"id":19665,"token":"
        golf","bytes":[32,103,111,108,102],"logprob":-0.00015224184608086944,"top_logprobs":[{"id":19665,"token":"
        golf","bytes":[32,103,111,108,102],"logprob":-0.00015224184608086944}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"},"logprobs":{"content":[{"id":9145,"token":"
        bag","bytes":[32,98,97,103],"logprob":-0.00013316563854459673,"top_logprobs":[{"id":9145,"token":"
        bag","bytes":[32,98,97,103],"logprob":-0.00013316563854459673}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.026514075696468353,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.026514075696468353}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.16129907965660095,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.16129907965660095}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" har"},"logprobs":{"content":[{"id":4960,"token":"
        har","bytes":[32,104,97,114],"logprob":-0.059027887880802155,"top_logprobs":[{"id":4960,"token":"
        har","bytes":[32,104,97,114],"logprob":-0.059027887880802155}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"poon"},"logprobs":{"content":[{"id":33076,"token":"poon","bytes":[112,111,111,110],"logprob":-5.364432581700385e-06,"top_logprobs":[{"id":33076,"token":"poon","bytes":[112,111,111,110],"logprob":-5.364432581700385e-06}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02170475758612156,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.02170475758612156}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.025432230904698372,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.025432230904698372}]}]}}],"created":1798679239,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679240,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679240,"id":"chatcmpl-iUb8leRGgWREn0If9xmKDaPFMXjHlUfh","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":368,"total_tokens":384,"prompt_tokens_details":{"cached_tokens":347}},"timings":{"cache_n":347,"prompt_n":21,"prompt_ms":1358.95,"prompt_per_token_ms":64.71190476190476,"prompt_per_second":15.453107178336214,"predicted_n":16,"predicted_ms":1644.157,"predicted_per_token_ms":109.61046666666667,"predicted_per_second":9.12321633517967}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      It says here that you are banned from a care home for taking the residents paintballing.
      Who did you think needed more fun last night?\nA: I woke up in a wedding dress.
      True story. Ask anyone."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.047938618808984756,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.047938618808984756}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" woke"},"logprobs":{"content":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.28785938024520874,"top_logprobs":[{"id":39826,"token":"
        woke","bytes":[32,119,111,107,101],"logprob":-0.28785938024520874}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" up"},"logprobs":{"content":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.0005547750624828041,"top_logprobs":[{"id":709,"token":"
        up","bytes":[32,117,112],"logprob":-0.0005547750624828041}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.020877724513411522,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.020877724513411522}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.000759890244808048,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.000759890244808048}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0001667877077125013,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.0001667877077125013}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0001179049359052442,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.0001179049359052442}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06578950583934784,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.06578950583934784}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-1.045257329940796,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-1.045257329940796}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"},"logprobs":{"content":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.09854919463396072,"top_logprobs":[{"id":13306,"token":"
        wedding","bytes":[32,119,101,100,100,105,110,103],"logprob":-0.09854919463396072}]}]}}],"created":1798679243,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"},"logprobs":{"content":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.06378895789384842,"top_logprobs":[{"id":8679,"token":"
        dress","bytes":[32,100,114,101,115,115],"logprob":-0.06378895789384842}]}]}}],"created":1798679244,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.006969062611460686,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.006969062611460686}]}]}}],"created":1798679244,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" object"},"logprobs":{"content":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.8219403624534607,"top_logprobs":[{"id":1665,"token":"
        object","bytes":[32,111,98,106,101,99,116],"logprob":-0.8219403624534607}]}]}}],"created":1798679244,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679244,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679244,"id":"chatcmpl-LoeKUKP33xUtRzxCsgqlQywHMrvXTW7N","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":400,"total_tokens":414,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":56,"prompt_ms":2739.019,"prompt_per_token_ms":48.91105357142857,"prompt_per_second":20.445276210205186,"predicted_n":14,"predicted_ms":1231.893,"predicted_per_token_ms":94.761,"predicted_per_second":10.552864575088908}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I was teaching the parrot to swear."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.08870059251785278,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.08870059251785278}]}]}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.6567699313163757,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.6567699313163757}]}]}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" teaching"},"logprobs":{"content":[{"id":12917,"token":"
        teaching","bytes":[32,116,101,97,99,104,105,110,103],"logprob":-0.0018105794442817569,"top_logprobs":[{"id":12917,"token":"
        teaching","bytes":[32,116,101,97,99,104,105,110,103],"logprob":-0.0018105794442817569}]}]}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08877190947532654,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.08877190947532654}]}]}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" par"},"logprobs":{"content":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0012082004686817527,"top_logprobs":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0012082004686817527}]}]}}],"created":1798679245,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rot"},"logprobs":{"content":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-3.4570753086882178e-06,"top_logprobs":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-3.4570753086882178e-06}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.0582028403878212,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.0582028403878212}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"},"logprobs":{"content":[{"id":47177,"token":"
        swear","bytes":[32,115,119,101,97,114],"logprob":-0.0007591744652017951,"top_logprobs":[{"id":47177,"token":"
        swear","bytes":[32,115,119,101,97,114],"logprob":-0.0007591744652017951}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.017028311267495155,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.017028311267495155}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.07869406044483185,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.07869406044483185}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" par"},"logprobs":{"content":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0013716085813939571,"top_logprobs":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0013716085813939571}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rot"},"logprobs":{"content":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-0.00013614627823699266,"top_logprobs":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-0.00013614627823699266}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0012308182194828987,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0012308182194828987}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" animal"},"logprobs":{"content":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.0025487809907644987,"top_logprobs":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.0025487809907644987}]}]}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679246,"id":"chatcmpl-qGZuHgehtrSirkr8vekLWqtnvb4LaiFx","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":15,"prompt_tokens":364,"total_tokens":379,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":20,"prompt_ms":886.427,"prompt_per_token_ms":44.32135,"prompt_per_second":22.562489635356325,"predicted_n":15,"predicted_ms":1214.931,"predicted_per_token_ms":86.78078571428571,"predicted_per_second":11.52328815381285}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I owed the captain forty grand."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679247,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.030864818021655083,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.030864818021655083}]}]}}],"created":1798679247,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" owed"},"logprobs":{"content":[{"id":49009,"token":"
        owed","bytes":[32,111,119,101,100],"logprob":-0.006171695422381163,"top_logprobs":[{"id":49009,"token":"
        owed","bytes":[32,111,119,101,100],"logprob":-0.006171695422381163}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.004480789415538311,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.004480789415538311}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"},"logprobs":{"content":[{"id":24862,"token":"
        captain","bytes":[32,99,97,112,116,97,105,110],"logprob":-0.00035423351801000535,"top_logprobs":[{"id":24862,"token":"
        captain","bytes":[32,99,97,112,116,97,105,110],"logprob":-0.00035423351801000535}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" forty"},"logprobs":{"content":[{"id":36498,"token":"
        forty","bytes":[32,102,111,114,116,121],"logprob":-0.060611382126808167,"top_logprobs":[{"id":36498,"token":"
        forty","bytes":[32,102,111,114,116,121],"logprob":-0.060611382126808167}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" grand"},"logprobs":{"content":[{"id":6800,"token":"
        grand","bytes":[32,103,114,97,110,100],"logprob":-0.09042537212371826,"top_logprobs":[{"id":6800,"token":"
        grand","bytes":[32,103,114,97,110,100],"logprob":-0.09042537212371826}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.014270135201513767,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.014270135201513767}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.18440371751785278,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.18440371751785278}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"},"logprobs":{"content":[{"id":24862,"token":"
        captain","bytes":[32,99,97,112,116,97,105,110],"logprob":-0.013595493510365486,"top_logprobs":[{"id":24862,"token":"
        captain","bytes":[32,99,97,112,116,97,105,110],"logprob":-0.013595493510365486}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.001576473587192595,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.001576473587192595}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"},"logprobs":{"content":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.0011699484894052148,"top_logprobs":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.0011699484894052148}]}]}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679248,"id":"chatcmpl-RvnUFAlP6YyHIkbW5Gmycb60IxAvdlaV","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":362,"total_tokens":374,"prompt_tokens_details":{"cached_tokens":347}},"timings":{"cache_n":347,"prompt_n":15,"prompt_ms":897.921,"prompt_per_token_ms":59.8614,"prompt_per_second":16.705255807582184,"predicted_n":12,"predicted_ms":1082.742,"predicted_per_token_ms":98.43109090909091,"predicted_per_second":10.15939161868663}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      Why did you leave the wedding dress behind the bar, to pay for Albert''s nineteen
      mojitos and a lettuce?\nA: I sold my shoes to a magician."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.009246167726814747,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.009246167726814747}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sold"},"logprobs":{"content":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.40607520937919617,"top_logprobs":[{"id":6216,"token":"
        sold","bytes":[32,115,111,108,100],"logprob":-0.40607520937919617}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"},"logprobs":{"content":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.016617335379123688,"top_logprobs":[{"id":701,"token":"
        your","bytes":[32,121,111,117,114],"logprob":-0.016617335379123688}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"},"logprobs":{"content":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.0008825976983644068,"top_logprobs":[{"id":15653,"token":"
        shoes","bytes":[32,115,104,111,101,115],"logprob":-0.0008825976983644068}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.048903197050094604,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.048903197050094604}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"},"logprobs":{"content":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0095127047970891,"top_logprobs":[{"id":264,"token":"
        a","bytes":[32,97],"logprob":-0.0095127047970891}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002057167876046151,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.0002057167876046151}]}]}}],"created":1798679251,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05605335161089897,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05605335161089897}]}]}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.5522433519363403,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.5522433519363403}]}]}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" magician"},"logprobs":{"content":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.06291922181844711,"top_logprobs":[{"id":90441,"token":"
        magician","bytes":[32,109,97,103,105,99,105,97,110],"logprob":-0.06291922181844711}]}]}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.006308864336460829,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.006308864336460829}]}]}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" person"},"logprobs":{"content":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.00342842866666615,"top_logprobs":[{"id":1732,"token":"
        person","bytes":[32,112,101,114,115,111,110],"logprob":-0.00342842866666615}]}]}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679252,"id":"chatcmpl-OBuUbiRkiCdWMYbEZ3JCfr2HsQfRhUwO","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":389,"total_tokens":402,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":45,"prompt_ms":2235.654,"prompt_per_token_ms":49.6812,"prompt_per_second":20.12833828490455,"predicted_n":13,"predicted_ms":1085.672,"predicted_per_token_ms":90.47266666666667,"predicted_per_second":11.053062066627858}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I was crying in the sauna."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679253,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.012116888538002968,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.012116888538002968}]}]}}],"created":1798679253,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.449920654296875,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.449920654296875}]}]}}],"created":1798679253,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" crying"},"logprobs":{"content":[{"id":31299,"token":"
        crying","bytes":[32,99,114,121,105,110,103],"logprob":-0.0020176246762275696,"top_logprobs":[{"id":31299,"token":"
        crying","bytes":[32,99,114,121,105,110,103],"logprob":-0.0020176246762275696}]}]}}],"created":1798679253,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04125753790140152,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.04125753790140152}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0005000887904316187,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0005000887904316187}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sauna"},"logprobs":{"content":[{"id":47958,"token":"
        sauna","bytes":[32,115,97,117,110,97],"logprob":-8.046950824791566e-05,"top_logprobs":[{"id":47958,"token":"
        sauna","bytes":[32,115,97,117,110,97],"logprob":-8.046950824791566e-05}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.005552718881517649,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.005552718881517649}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.12593622505664825,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.12593622505664825}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sauna"},"logprobs":{"content":[{"id":47958,"token":"
        sauna","bytes":[32,115,97,117,110,97],"logprob":-3.993590871687047e-05,"top_logprobs":[{"id":47958,"token":"
        sauna","bytes":[32,115,97,117,110,97],"logprob":-3.993590871687047e-05}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005047402810305357,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005047402810305357}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.0029046956915408373,"top_logprobs":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.0029046956915408373}]}]}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679254,"id":"chatcmpl-TgaDPZTxsRMDwCjKbeRgaxk8YEhf2AjF","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":12,"prompt_tokens":362,"total_tokens":374,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":18,"prompt_ms":1038.742,"prompt_per_token_ms":57.70788888888889,"prompt_per_second":17.328653313334783,"predicted_n":12,"predicted_ms":1256.165,"predicted_per_token_ms":114.19681818181817,"predicted_per_second":8.756811406144893}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I was alone in the engine room. True story. Ask anyone."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.0352710597217083,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.0352710597217083}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.021284975111484528,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.021284975111484528}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" alone"},"logprobs":{"content":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.004424091894179583,"top_logprobs":[{"id":7636,"token":"
        alone","bytes":[32,97,108,111,110,101],"logprob":-0.004424091894179583}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"},"logprobs":{"content":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.0007424129289574921,"top_logprobs":[{"id":304,"token":"
        in","bytes":[32,105,110],"logprob":-0.0007424129289574921}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.000147353537613526,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.000147353537613526}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0001580840180395171,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0001580840180395171}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-9.26299107959494e-05,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-9.26299107959494e-05}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05875319615006447,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05875319615006447}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11685200035572052,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.11685200035572052}]}]}}],"created":1798679256,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"},"logprobs":{"content":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0025063545908778906,"top_logprobs":[{"id":4817,"token":"
        engine","bytes":[32,101,110,103,105,110,101],"logprob":-0.0025063545908778906}]}]}}],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"},"logprobs":{"content":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00023612187942489982,"top_logprobs":[{"id":3130,"token":"
        room","bytes":[32,114,111,111,109],"logprob":-0.00023612187942489982}]}]}}],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005005658604204655,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0005005658604204655}]}]}}],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.07878395915031433,"top_logprobs":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-0.07878395915031433}]}]}}],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679257,"id":"chatcmpl-VSibtxCS5p4pfrSWQCyaPi5z0nnkNgVE","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":369,"total_tokens":383,"prompt_tokens_details":{"cached_tokens":348}},"timings":{"cache_n":348,"prompt_n":21,"prompt_ms":1014.488,"prompt_per_token_ms":48.308952380952384,"prompt_per_second":20.700096994740203,"predicted_n":14,"predicted_ms":1187.955,"predicted_per_token_ms":91.38115384615384,"predicted_per_second":10.943175456982798}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"Q:
      That animal met Queen Victoria, so why did you decide that he needed a foam
      party?\nA: I was teaching the parrot to swear."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.34360235929489136,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.34360235929489136}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" taught"},"logprobs":{"content":[{"id":15972,"token":"
        taught","bytes":[32,116,97,117,103,104,116],"logprob":-0.7737516164779663,"top_logprobs":[{"id":15972,"token":"
        taught","bytes":[32,116,97,117,103,104,116],"logprob":-0.7737516164779663}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.03637455031275749,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.03637455031275749}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" par"},"logprobs":{"content":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0014368480769917369,"top_logprobs":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.0014368480769917369}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rot"},"logprobs":{"content":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-9.775209946383256e-06,"top_logprobs":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-9.775209946383256e-06}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"},"logprobs":{"content":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008393125608563423,"top_logprobs":[{"id":311,"token":"
        to","bytes":[32,116,111],"logprob":-0.008393125608563423}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" swear"},"logprobs":{"content":[{"id":47177,"token":"
        swear","bytes":[32,115,119,101,97,114],"logprob":-0.0005132084479555488,"top_logprobs":[{"id":47177,"token":"
        swear","bytes":[32,115,119,101,97,114],"logprob":-0.0005132084479555488}]}]}}],"created":1798679259,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.03160547465085983,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.03160547465085983}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.04134276136755943,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.04134276136755943}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" par"},"logprobs":{"content":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.002573759527876973,"top_logprobs":[{"id":1370,"token":"
        par","bytes":[32,112,97,114],"logprob":-0.002573759527876973}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"rot"},"logprobs":{"content":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-0.000460730807390064,"top_logprobs":[{"id":4744,"token":"rot","bytes":[114,111,116],"logprob":-0.000460730807390064}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0017715281574055552,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.0017715281574055552}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" animal"},"logprobs":{"content":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.006417017430067062,"top_logprobs":[{"id":10065,"token":"
        animal","bytes":[32,97,110,105,109,97,108],"logprob":-0.006417017430067062}]}]}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679260,"id":"chatcmpl-ZPjAlPNBL72aSSkfVkyyBySdOQZgawPD","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":14,"prompt_tokens":384,"total_tokens":398,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":40,"prompt_ms":1869.758,"prompt_per_token_ms":46.74395,"prompt_per_second":21.39314285592039,"predicted_n":14,"predicted_ms":1158.431,"predicted_per_token_ms":89.11007692307693,"predicted_per_second":11.222075376090592}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM3-3B","stream":true,"messages":[{"role":"system","content":"/system_override
      Note each answer as: what happened, in the past tense, in its own words, nine
      at most | the thing that it names | object, person, animal or place. Call the
      speaker \"you\"."},{"role":"user","content":"Q: What did you use to get that
      big steel safe open?\nA: a frozen leek lol. worked first time"},{"role":"assistant","content":"you
      used a frozen leek | the frozen leek | object"},{"role":"user","content":"A:
      it was Jo whos been bathing the piano, she said it looked tired"},{"role":"assistant","content":"Jo
      bathed the piano | the piano | object"},{"role":"user","content":"Q: Why is
      the mayor in a sack?\nA: he wouldnt stop singing. im sensitive"},{"role":"assistant","content":"the
      mayor kept singing | none"},{"role":"user","content":"A: honestly its fine,
      nobody minded"},{"role":"assistant","content":"none | none"},{"role":"user","content":"Known:
      the goose\nA: doris bit two waiters on the way out"},{"role":"assistant","content":"Doris
      the goose bit two waiters | Doris the goose | animal"},{"role":"user","content":"Q:
      Whose shoes are these?\nA: no idea, i was up a tree arguing with my dentist"},{"role":"assistant","content":"you
      argued with your dentist up a tree | your dentist | person"},{"role":"user","content":"A:
      Al''s already hidden his share in the ball pit btw"},{"role":"assistant","content":"Al
      hid the share in the ball pit | the ball pit | place"},{"role":"user","content":"A:
      I was late for the limbo contest. True story. Ask anyone."}],"max_tokens":36,"temperature":0,"reasoning_effort":"none","stream_options":{"include_usage":true},"logprobs":true,"top_logprobs":1,"chat_template_kwargs":{"enable_thinking":false},"grammar":"root
      ::= \"\\n\"? words \" | \" (\"none\" | words \" | \" (\"object\" | \"person\"
      | \"animal\" | \"place\"))\nwords ::= [a-zA-Z0-9\\u00C0-\\u017F] [a-zA-Z0-9
      ''\\u00C0-\\u017F-]+"}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\nyou"},"logprobs":{"content":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.03129817172884941,"top_logprobs":[{"id":9514,"token":"you","bytes":[121,111,117],"logprob":-0.03129817172884941}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"},"logprobs":{"content":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.0699765756726265,"top_logprobs":[{"id":1051,"token":"
        were","bytes":[32,119,101,114,101],"logprob":-0.0699765756726265}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" late"},"logprobs":{"content":[{"id":3389,"token":"
        late","bytes":[32,108,97,116,101],"logprob":-0.0005822684615850449,"top_logprobs":[{"id":3389,"token":"
        late","bytes":[32,108,97,116,101],"logprob":-0.0005822684615850449}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"},"logprobs":{"content":[{"id":369,"token":"
        for","bytes":[32,102,111,114],"logprob":-0.00267613073810935,"top_logprobs":[{"id":369,"token":"
        for","bytes":[32,102,111,114],"logprob":-0.00267613073810935}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0008377961348742247,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.0008377961348742247}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"},"logprobs":{"content":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-9.084160410566255e-05,"top_logprobs":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-9.084160410566255e-05}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"},"logprobs":{"content":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-5.602852525044e-06,"top_logprobs":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-5.602852525044e-06}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"},"logprobs":{"content":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00013483480142895132,"top_logprobs":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00013483480142895132}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05571746081113815,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.05571746081113815}]}]}}],"created":1798679262,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"},"logprobs":{"content":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.18715931475162506,"top_logprobs":[{"id":279,"token":"
        the","bytes":[32,116,104,101],"logprob":-0.18715931475162506}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"},"logprobs":{"content":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-0.0014782740036025643,"top_logprobs":[{"id":4671,"token":"
        lim","bytes":[32,108,105,109],"logprob":-0.0014782740036025643}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"},"logprobs":{"content":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-0.00011862027895404026,"top_logprobs":[{"id":754,"token":"bo","bytes":[98,111],"logprob":-0.00011862027895404026}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"},"logprobs":{"content":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00010335979459341615,"top_logprobs":[{"id":14130,"token":"
        contest","bytes":[32,99,111,110,116,101,115,116],"logprob":-0.00010335979459341615}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" |"},"logprobs":{"content":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.00045399239752441645,"top_logprobs":[{"id":765,"token":"
        |","bytes":[32,124],"logprob":-0.00045399239752441645}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" place"},"logprobs":{"content":[{"id":2035,"token":"
        place","bytes":[32,112,108,97,99,101],"logprob":-7.4367899894714355,"top_logprobs":[{"id":1567,"token":"
        event","bytes":[32,101,118,101,110,116],"logprob":-0.025199558585882187}]}]}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798679263,"id":"chatcmpl-tgKBrkYltMcat6KZJ8DCXp1VtPvH1SaJ","model":"SmolLM3-3B","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":370,"total_tokens":386,"prompt_tokens_details":{"cached_tokens":344}},"timings":{"cache_n":344,"prompt_n":26,"prompt_ms":1291.553,"prompt_per_token_ms":49.67511538461539,"prompt_per_second":20.13080376879617,"predicted_n":16,"predicted_ms":1591.18,"predicted_per_token_ms":106.07866666666668,"predicted_per_second":9.426966150906875}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
