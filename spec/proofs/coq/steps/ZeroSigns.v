(* What carries a theorem in real numbers, which have one zero, over to the values of Contract.v. *)
From Coq Require Import Reals ZArith Bool Lra List.
From Flocq Require Import Core.
From Truevec Require Import Formula Expression Contract Form Values Machine Claims.
Open Scope R_scope.

(* With +0 in place of -0. *)
Fixpoint unsigned (e : expr) : expr :=
  match e with
  | Input _ => e
  | Const m k => Const m match m with Z0 => 0 | _ => k end
  | Add a b => Add (unsigned a) (unsigned b)
  | Sub a b => Sub (unsigned a) (unsigned b)
  | Times r a b => Times r (unsigned a) (unsigned b)
  | Div a b => Div (unsigned a) (unsigned b)
  | Neg a => Neg (unsigned a)
  | Abs a => Abs (unsigned a)
  | Sqrt a => Sqrt (unsigned a)
  | SelectLess a b x y => SelectLess (unsigned a) (unsigned b) (unsigned x) (unsigned y)
  | OnlyIfLess a b x => OnlyIfLess (unsigned a) (unsigned b) (unsigned x)
  | UnlessLess a b x => UnlessLess (unsigned a) (unsigned b) (unsigned x)
  end.

Lemma computed_unsigned input e : computed input (unsigned e) = computed input e.
Proof.
  induction e; cbn [unsigned computed]; try destruct is_rounded; try congruence.
  destruct mantissa; [ring | easy ..].
Qed.

Lemma finite_unsigned input e : finite input (unsigned e) -> finite input e.
Proof.
  induction e; intros [bound F]; fold unsigned in F; fold (finite input) in F;
    (split; [now rewrite <- computed_unsigned |]); rewrite ?computed_unsigned in F; tauto.
Qed.

Lemma given_up_unsigned input e : given_up input (unsigned e) -> given_up input e.
Proof.
  induction e; cbn [unsigned given_up]; rewrite ?computed_unsigned; try tauto;
    generalize (finite_unsigned input e1) (finite_unsigned input e2); tauto.
Qed.

Lemma run_unsigned input e : all_finite input -> finite (reals input) (unsigned e) ->
  exists s, run input e = Finite (computed (reals input) (unsigned e)) s.
Proof. rewrite computed_unsigned. auto using run_finite, finite_unsigned. Qed.

Lemma sign_after_rounding F a : sign_of (round_to F a) = sign_of a.
Proof. destruct a; [easy .. |]. cbn [round_to]. now case Rlt_bool. Qed.

Lemma same_sign x y s t : is_consistent (Finite x s) -> is_consistent (Finite y t) -> 0 < x * y ->
  s = t.
Proof. destruct s, t; cbn; easy || Psatz.nra. Qed.

Lemma inputs_consistent F input : are_inputs F input -> forall i, is_consistent (input i).
Proof. intros H i. exact (in_format_consistent _ _ (H i)). Qed.

Lemma limited_is_finite F input L : limit_of F = Some L -> are_moderate F input -> all_finite input.
Proof. intros E M i. specialize (M i). rewrite E in M. now destruct (input i). Qed.

Lemma nan_settles F other exact : settles F (NaN, other) exact.
Proof. unfold settles. destruct (gives F), (format_of F); easy. Qed.

Lemma holds_of_finite x s : holds_of (Finite x s) = true <-> 0 <= x.
Proof.
  unfold holds_of, v_at_most. cbn. case Rlt_bool_spec; case Req_bool_spec; cbn; split; easy || lra.
Qed.

(* For a truth or a sign, it is enough that ends on one side of zero have the value there too. *)
Lemma sides_settle F a b x r s t : gives F <> Numbers ->
  (0 <= a -> 0 <= x) -> (0 < a -> 0 < x) -> (b <= 0 -> x <= 0) -> (b < 0 -> x < 0) ->
  settles F (Finite a r, Finite b s) (Finite x t).
Proof.
  intros N ? ? ? ?. unfold settles. destruct (gives F); [easy | |]; cbn [fst snd].
  - rewrite <- not_true_iff_false, !andb_true_iff, !holds_of_finite. cbn.
    split; [tauto |]. case (Rlt_bool_spec b); [lra | easy].
  - rewrite !andb_true_iff. cbn [v_less v_equal whole v_signum]. split; [| split].
    + case (Rlt_bool_spec 0 a); [| easy]. intros. now rewrite Rcompare_Gt by auto.
    + case (Rlt_bool_spec b); [| easy]. intros. now rewrite Rcompare_Lt by auto.
    + do 2 case Req_bool_spec; try easy. intros. now rewrite Rcompare_Eq by lra.
Qed.

Definition gives_numbers (F : form) : bool := match gives F with Numbers => true | _ => false end.

Fixpoint all_pairs {A B} (test : A -> B -> bool) (some : list A) (others : list B) : bool :=
  match some, others with
  | nil, nil => true
  | a :: some, b :: others => test a b && all_pairs test some others
  | _, _ => false
  end.

Lemma sound_by_outputs F (test : expr * expr -> formula -> bool) ends :
  all_pairs test ends (outputs F) = true ->
  (forall each f input, In each ends -> test each f = true -> are_inputs F input ->
     are_moderate F input ->
     settles F (run input (fst each), run input (snd each)) (exact_value input f)) ->
  is_sound F (traced ends).
Proof.
  intros tests each input I M. unfold for_each_output. revert tests. generalize (outputs F).
  induction ends as [| [one other] ends IH]; intros [| f rest]; try easy; [constructor |].
  intros [first more]%andb_prop. constructor; [now apply (each (one, other)); [left | ..] |].
  apply IH; [| exact more]. intros. apply each; [now right | easy ..].
Qed.
