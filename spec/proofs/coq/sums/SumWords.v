(* What each step of SumCode.v does to the total of the words, and how large a word can get. *)
From Coq Require Import Reals ZArith Lia Lra Psatz Bool Recdef.
From Flocq Require Import Core.
From Truevec Require Import Arrays DoubleBits DigitCode DigitLoops SumCode.
Open Scope Z_scope.

Definition total (w : array) : R := worth w lowest_word word_count 0.

Definition within (w : array) (bound i n : Z) : Prop :=
  forall k, i <= k < n -> - bound <= w k <= bound.

Notation largest_word := (2 ^ 62 + 2 ^ 32).

(* No term and no piece is larger than this, which is 2^2048. The last word counts 2^64 of them. *)
Definition largest_term : R := weight 64.

Lemma last_weight : weight 66 = (18446744073709551616 * largest_term)%R.
Proof. change 66 with (64 + 1 + 1). rewrite !weight_next. unfold largest_term. lra. Qed.

Lemma largest_term_positive : (0 < largest_term)%R.
Proof. apply weight_positive. Qed.

(* The sum can take `spare` more pieces. *)
Definition has_room (w : array) (taken spare : Z) : Prop :=
  0 <= taken < 512 /\ 0 <= spare /\ within w (2 ^ 32 + taken * 2 ^ 53) 0 word_count /\
  (Rabs (total w) <= IZR (2 ^ 94 - spare) * largest_term)%R.

Definition is_piece (piece exponent : Z) : Prop :=
  - 2 ^ 54 <= piece <= 2 ^ 54 /\ -2148 <= exponent <= 1994.

Lemma within_at w bound i n k : within w bound i n -> i <= k < n -> - bound <= get w k <= bound.
Proof. intros H. apply H. Qed.

Lemma within_rest w bound i n x : within w bound i n -> within (set w i x) bound (i + 1) n.
Proof. intros H k ?. by_elements; [| apply H]; lia. Qed.

Lemma room_within w taken spare : has_room w taken spare ->
  0 <= taken < 512 /\ within w largest_word 0 word_count.
Proof. intros (? & _ & W & _). split; [easy |]. intros k ?%W. lia. Qed.

Lemma less_room w taken spare less : has_room w taken spare -> 0 <= less <= spare ->
  has_room w taken less.
Proof.
  intros (? & _ & W & T) ?. do 3 (split; [easy |]). apply (Rle_trans _ _ _ T).
  apply Rmult_le_compat_r; [apply Rlt_le, largest_term_positive | apply IZR_le; lia].
Qed.

Lemma carry_from_spec low last i excess w (r := carry_from last i excess w) :
  0 <= i <= last -> are_digits w 0 i ->
  are_digits r 0 last /\
  worth r low (last + 1) 0 = (worth w low (last + 1) 0 + IZR excess * weight (low + i))%R.
Proof.
  subst r. functional induction carry_from last i excess w; intros I D.
  - destruct IHa as [? ->]; [lia | now apply digits_push |]. split; [easy |].
    rewrite worth_set, Z.add_assoc by lia.
    generalize (digit_and_carry (excess + get w i) (low + i)).
    rewrite plus_IZR. unfold get. lra.
  - replace i with last in * by lia. split; [intros k ?; by_elements; [lia | auto] |].
    rewrite worth_set, plus_IZR by lia. unfold get. ring.
Qed.

Lemma carried_spec w (r := carried w word_count) :
  are_digits r 0 last_word /\ total r = total w /\
  (IZR (r last_word%Z) * weight 66 <= total w < (IZR (r last_word%Z) + 1) * weight 66)%R.
Proof.
  destruct (carry_from_spec lowest_word last_word 0 0 w) as [D E]; [easy | intro; lia |].
  change (carry_from _ _ _ _) with r in *. rewrite Rmult_0_l, Rplus_0_r in E.
  split; [| split]; try easy. change (total w) with (worth w lowest_word (last_word + 1) 0).
  rewrite <- E, worth_last by easy. generalize (worth_below r lowest_word _ _ D).
  change (-68 + 134) with 66. lra.
Qed.

Lemma carried_room w spare : 0 <= spare ->
  (Rabs (total w) <= IZR (2 ^ 94 - spare) * largest_term)%R ->
  has_room (carried w word_count) 0 spare.
Proof.
  intros S T. destruct (carried_spec w) as (D & E & Top). rewrite <- E in T at 1.
  do 3 (split; try easy). intros k ?.
  destruct (Z.eq_dec k last_word) as [-> |]; [| specialize (D k); lia].
  rewrite E, minus_IZR in T. apply Rabs_le_inv in T. apply IZR_le in S. rewrite last_weight in Top.
  pose proof largest_term_positive. set (top := carried _ _ _) in *. clearbody top. clear D E.
  replace (IZR (2 ^ 94)) with (1073741824 * 18446744073709551616)%R in T by now rewrite <- mult_IZR.
  assert (-4294967296 <= IZR top <= 4294967296)%R as [?%le_IZR ?%le_IZR]; [| lia].
  revert T Top H0. generalize largest_term (total w). clear - S. intros. split; nra.
Qed.

Lemma placed_total w piece exponent : is_piece piece exponent ->
  total (placed w piece exponent) = (total w + IZR piece * bpow radix2 exponent)%R.
Proof.
  intros [_ E]. unfold total, placed. assert (0 <= word_of exponent < last_word)
    by (unfold word_of; by_division).
  rewrite !worth_set, shifted_parts, !plus_IZR by lia. by_elements; [lia |].
  replace (-68 + (word_of exponent + 1)) with (exponent / 32 + 1) by (unfold word_of; lia).
  replace (-68 + word_of exponent) with (exponent / 32) by (unfold word_of; lia). ring.
Qed.

Lemma placed_within w bound piece exponent : is_piece piece exponent ->
  within w bound 0 word_count -> within (placed w piece exponent) (bound + 2 ^ 53) 0 word_count.
Proof.
  intros [P _] W k ?%W. unfold placed.
  pose proof (upper_part_bounds piece (exponent mod 32) (2 ^ 53) ltac:(by_division) ltac:(lia)).
  by_elements; subst; by_division.
Qed.

Lemma room_to_place w taken spare piece exponent : has_room w taken spare ->
  is_piece piece exponent -> within (placed w piece exponent) largest_word 0 word_count.
Proof. intros (? & _ & W & _) P k ?%(placed_within _ _ _ _ P W). lia. Qed.

Lemma piece_size piece exponent : is_piece piece exponent ->
  (Rabs (IZR piece * bpow radix2 exponent) <= largest_term)%R.
Proof.
  intros [P E]. unfold largest_term, weight. change (32 * 64) with (54 + 1994).
  rewrite bpow_plus, Rabs_mult, <- abs_IZR, (Rabs_pos_eq _ (bpow_ge_0 _ _)).
  apply Rmult_le_compat; [apply IZR_le; lia | apply bpow_ge_0 | | now apply bpow_le].
  rewrite <- (IZR_Zpower radix2 54) by easy. apply IZR_le. cbn [radix_val radix2]. lia.
Qed.

Lemma add_piece_total s piece exponent : is_piece piece exponent ->
  total (words (add_piece s piece exponent)) =
  (total (words s) + IZR piece * bpow radix2 exponent)%R.
Proof.
  intros <-%(placed_total (words s)). unfold add_piece. case Z.eqb; [apply carried_spec | easy].
Qed.

Lemma add_piece_seen s piece exponent : seen (add_piece s piece exponent) = seen s.
Proof. unfold add_piece. now case Z.eqb. Qed.

Lemma add_piece_room s piece exponent spare : 0 <= spare -> is_piece piece exponent ->
  has_room (words s) (pieces s) (spare + 1) ->
  has_room (words (add_piece s piece exponent)) (pieces (add_piece s piece exponent)) spare.
Proof.
  intros S P (? & _ & W & T).
  assert (Rabs (total (placed (words s) piece exponent)) <= IZR (2 ^ 94 - spare) * largest_term)%R.
  { rewrite placed_total by easy. apply piece_size in P. eapply Rle_trans; [apply Rabs_triang |].
    rewrite minus_IZR, ?plus_IZR in *. lra. }
  unfold add_piece. by_comparisons; cbn [words pieces]; [now apply carried_room |].
  split; [lia | split; [| split]]; try assumption. intros k ?%(placed_within _ _ _ _ P W). lia.
Qed.

Lemma add_limbs_spec s x y exponent (r := add_limbs s x y exponent) :
  - 2 ^ 53 < x < 2 ^ 53 -> - 2 ^ 53 < y < 2 ^ 53 -> -2148 <= exponent <= 1942 ->
  has_room (words s) (pieces s) 3 ->
  has_room (words r) (pieces r) 0 /\ seen r = seen s /\
  total (words r) = (total (words s) + IZR (x * y) * bpow radix2 exponent)%R.
Proof.
  intros X Y E Room. subst r. unfold add_limbs.
  assert (Limbs : forall z, - 2 ^ 53 < z < 2 ^ 53 -> z = z mod 2 ^ 26 + 2 ^ 26 * (z / 2 ^ 26) /\
            0 <= z mod 2 ^ 26 <= 2 ^ 26 /\ - 2 ^ 27 <= z / 2 ^ 26 <= 2 ^ 27) by (clear; intros;
              by_division).
  apply Limbs in X, Y. clear Limbs. revert X Y.
  generalize (x mod 2 ^ 26) (x / 2 ^ 26) (y mod 2 ^ 26) (y / 2 ^ 26).
  intros x0 x1 y0 y1 (-> & ? & ?) (-> & ? & ?).
  assert (Product : forall a b A B, - A <= a <= A -> - B <= b <= B -> - (A * B) <= a * b <= A * B)
    by (clear; nia).
  pose proof (Product x0 y0 (2 ^ 26) (2 ^ 26)). pose proof (Product x0 y1 (2 ^ 26) (2 ^ 27)).
  pose proof (Product x1 y0 (2 ^ 27) (2 ^ 26)). pose proof (Product x1 y1 (2 ^ 27) (2 ^ 27)).
  split; [repeat (apply add_piece_room; [easy | unfold is_piece; lia |]); exact Room |].
  rewrite !add_piece_seen, !add_piece_total, !bpow_plus by (unfold is_piece; lia). split; [easy |].
  repeat rewrite ?plus_IZR, ?mult_IZR. cbn. ring.
Qed.

Lemma add_words_spec other i w k :
  add_words other i w k = if (i <=? k) && (k <? word_count) then w k + other k else w k.
Proof. functional induction add_words other i w; rewrite ?IHa; by_elements; subst; lia. Qed.

Lemma double_words_spec i w k :
  double_words i w k = if (i <=? k) && (k <? word_count) then w k + w k else w k.
Proof. functional induction double_words i w; rewrite ?IHa; by_elements; subst; lia. Qed.

Lemma worth_plus d e sum low n i : (forall k, i <= k < n -> sum k = d k + e k) ->
  worth sum low n i = (worth d low n i + worth e low n i)%R.
Proof.
  induction i using (up_to n); intros Sum; [rewrite !worth_none by easy; ring |].
  rewrite !(worth_first _ _ _ i), IHi, Sum, plus_IZR by (lia || intros; apply Sum; lia). ring.
Qed.

Lemma room_to_merge w taken other other_taken : has_room w taken 0 ->
  has_room other other_taken 0 ->
  within (carried w word_count) (2 ^ 32) 0 word_count /\
  within (add_words other 0 (carried w word_count)) largest_word 0 word_count /\
  within (double_words 0 (carried w word_count)) largest_word 0 word_count.
Proof.
  intros (_ & S & _ & (_ & _ & W & _)%(carried_room _ _ S)) (? & _ & O & _). split; [exact W |].
  split; intros k K; specialize (W k K); specialize (O k K);
    rewrite ?add_words_spec, ?double_words_spec; by_comparisons; lia.
Qed.

(* A merge keeps a total in [-2^2112, 2^2112), and makes any other NaN. *)
Lemma merged_spec sum terms (r := merged sum terms) :
  ((- weight 66 <= total sum < weight 66)%R /\ r = LongSum (carried sum word_count) 0 terms) \/
  (~ (- weight 66 <= total sum < weight 66)%R /\ seen r = Z.lor terms nan_term).
Proof.
  subst r. unfold merged, get. destruct (carried_spec sum) as (_ & _ & Top).
  pose proof (weight_positive 66). set (top := carried _ _ _) in *. clearbody top.
  by_comparisons; [right .. | left]; (split; [| easy]).
  1, 2: assert (IZR top <= -2)%R by (apply IZR_le; lia); nra.
  - assert (1 <= IZR top)%R by (apply IZR_le; lia). nra.
  - assert (-1 <= IZR top <= 0)%R by (split; apply IZR_le; lia). nra.
Qed.

Lemma four_zeros_spec w i : four_zeros w i = true -> are_zero w i (i + 4).
Proof.
  unfold four_zeros, get. rewrite Z.eqb_eq, !Z.lor_eq_0_iff. intros ? k ?.
  assert (k = i \/ k = i + 1 \/ k = i + 2 \/ k = i + 3) as [-> | [-> | [-> | ->]]] by lia; tauto.
Qed.

Lemma zeros_joined m w i n : are_zero w i m -> are_zero w m n -> are_zero w i n.
Proof. intros A B k ?. destruct (Z_lt_le_dec k m); [apply A | apply B]; lia. Qed.

Lemma drop_low_fours_spec w past first (r := drop_low_fours w past first) : first <= past ->
  first <= r <= past /\ are_zero w first r.
Proof.
  subst r. functional induction drop_low_fours w past first; [| unfold are_zero; split; lia].
  apply andb_prop in e as [? ?%four_zeros_spec]. destruct IHz; [lia |].
  split; [lia | eauto using zeros_joined].
Qed.

Lemma drop_top_fours_spec w first past (r := drop_top_fours w first past) : first <= past ->
  first <= r <= past /\ are_zero w r past.
Proof.
  subst r. functional induction drop_top_fours w first past; [| unfold are_zero; split; lia].
  apply andb_prop in e as [? Four%four_zeros_spec]. rewrite Z.sub_add in Four.
  destruct IHz; [lia |].
  split; [lia | eauto using zeros_joined].
Qed.

Lemma write_words_spec low first w sign past i excess out
    (r := write_words w sign past i excess out) :
  first <= i <= past -> are_digits out first i ->
  are_digits (low_digits r) first past /\
  (worth (low_digits r) low past first + IZR (last_excess r) * weight (low + past) =
   worth out low i first + IZR excess * weight (low + i) +
   IZR (times_sign sign 1) * worth w low past i)%R.
Proof.
  subst r. functional induction write_words w sign past i excess out; intros I D.
  - destruct IHw0 as [? ->]; [lia | now apply digits_push |]. split; [easy |].
    rewrite worth_push, Z.add_assoc, (worth_first w _ _ i) by lia.
    generalize (digit_and_carry (excess + times_sign sign (get w i)) (low + i)).
    unfold times_sign, get. case Z.eqb; rewrite plus_IZR, ?opp_IZR; lra.
  - replace i with past in * by lia. split; [easy |]. rewrite (worth_none w) by lia. cbn. ring.
Qed.

Lemma size_written w sign first past out (r := write_words w sign past first 0 out)
    (x := (IZR (times_sign sign 1) * worth w lowest_word past first)%R) : first <= past ->
  are_digits (low_digits r) first past /\ (last_excess r < 0 <-> (x < 0)%R) /\
  ((0 <= x < weight (lowest_word + past))%R -> worth (low_digits r) lowest_word past first = x).
Proof.
  intros. destruct (write_words_spec lowest_word first w sign past first 0 out) as [D E];
    [lia | intro; lia |]. fold r x in D, E.
    rewrite (worth_none out), Rmult_0_l, !Rplus_0_l in E by lia.
  destruct (last_carry _ _ _ _ (worth_below _ _ _ _ D) E) as [Sign Fits].
  do 2 (split; [easy |]). intros Zero%Fits. rewrite Zero in E. lra.
Qed.

Lemma digits_between_holds w first past out (x := worth w lowest_word past first) :
  0 <= first <= past -> past <= word_count -> (Rabs x < weight (lowest_word + past))%R ->
  holds_finite (digits_between w first past out) (Rlt_bool x 0) (Rabs x) word_count.
Proof.
  intros [? F] ? Fits. unfold digits_between.
  destruct (size_written w 1 first past out F) as (D1 & Sign & E1).
  set (plain := write_words w 1 _ _ _ _) in *.
  destruct (size_written w (-1) first past (low_digits plain) F) as (D2 & _ & E2).
  fold x in Sign, E1, E2. cbn [times_sign Z.eqb Pos.eqb Z.opp] in Sign, E1, E2.
  replace (last_excess plain <? 0) with (Rlt_bool x 0)
    by (case Rlt_bool_spec; by_comparisons; intros; try easy; exfalso;
        [assert (last_excess plain < 0) by (apply Sign; lra); lia | apply Sign in H1; lra]).
  set (d := low_digits (if Rlt_bool x 0 then _ else _)).
  assert (are_digits d first past /\ worth d lowest_word past first = Rabs x) as [D <-].
  { unfold d. revert Fits. unfold Rabs. case Rlt_bool_spec; case Rcase_abs; intros; try lra;
      (split; [easy |]); [rewrite E2 | rewrite E1]; lra. }
  clearbody d. clear - H H0 F D. destruct (drop_low_zeros_spec d past first F) as (S & ? & ?).
  set (start := drop_low_zeros _ _ _) in *.
  destruct (drop_top_zeros_spec d start past) as (? & ? & ?); [easy |].
  rewrite (worth_within start (drop_top_zeros d start past)) by easy.
  apply trimmed_holds; try lia; [now apply (digits_within d first past) | easy].
Qed.

Lemma worth_of_words w low n i : within w largest_word i n -> i <= n ->
  (Rabs (worth w low n i) <= 2147483648 * (weight (low + n) - weight (low + i)))%R.
Proof.
  induction i using (up_to n); intros W ?.
  - replace i with n by lia. rewrite worth_none, Rabs_R0 by lia. lra.
  - rewrite worth_first by easy. specialize (IHi ltac:(intros k ?; apply W; lia) ltac:(lia)).
    rewrite Z.add_assoc, weight_next in IHi. pose proof (weight_positive (low + i)).
    assert (-5000000000000000000 <= IZR (w i) <= 5000000000000000000)%R
      by (specialize (W i); split; apply IZR_le; lia).
    apply Rabs_le_inv in IHi. apply Rabs_le. nra.
Qed.

Theorem digits_of_holds w taken out : has_room w taken 0 ->
  holds_finite (digits_of w out) (Rlt_bool (total w) 0) (Rabs (total w)) word_count.
Proof.
  intros Room. destruct (room_within _ _ _ Room) as [_ W], Room as (_ & _ & _ & T).
  unfold digits_of.
  destruct (drop_low_fours_spec w word_count 0) as [? Z1]; [easy |].
  set (b := drop_low_fours _ _ _) in *.
  destruct (drop_top_fours_spec w b word_count) as [? Z2]; [easy |].
  set (e := drop_top_fours _ _ _) in *.
  destruct (drop_low_zeros_spec w e b) as (? & Low%(zeros_joined _ _ _ _ Z1) & _); [easy |].
  set (first := drop_low_zeros _ _ _) in *.
  destruct (drop_top_zeros_spec w first e) as (? & Z3 & _); [easy |].
  set (past := drop_top_zeros _ _ _) in *. pose proof (zeros_joined _ _ _ _ Z3 Z2) as Top.
  clearbody b e first past.
  assert (Same : forall n, past <= n <= word_count -> total w = worth w lowest_word n first).
  { intros. apply worth_within; try easy; try lia. intros k ?. apply Top. lia. }
  rewrite (Same (Z.min (past + 1) word_count)) by lia. apply digits_between_holds; try lia.
  rewrite <- Same by lia. destruct (Z.min_spec (past + 1) word_count) as [[? ->] | [? ->]].
  - rewrite (Same past), Z.add_assoc, weight_next by lia.
    pose proof (worth_of_words w lowest_word past first ltac:(intros k ?; apply W; lia) ltac:(lia)).
    pose proof (weight_positive (-68 + past)). pose proof (weight_positive (-68 + first)). lra.
  - change (-68 + 135) with (66 + 1). rewrite weight_next, last_weight.
    pose proof largest_term_positive. 
    replace (IZR _) with (1073741824 * 18446744073709551616)%R in T by now rewrite <- mult_IZR. lra.
Qed.
